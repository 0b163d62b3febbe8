#include "core/base/parallel.h"
#include "core/engine/kernels/edge_tiles.h"
#include "core/engine/kernels/nearest_neighbors.h"
#include "core/engine/ops/fused_attention.h"
#include "core/lab/benchmarks/workload.h"
#include "core/lab/measuring/layer_trial.h"
#include "tests/learning/models/variant_case.h"
#include "tests/support/vector_targets.h"

using namespace edgewise;
using namespace edgewise::test;

class VariantsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase_data() { add_vector_target_rows(); }
    static void init() { use_vector_target_of_row(); }

    static void every_variant_matches_float64() {
        for (const auto& model : models_with_edge_kernels()) {
            for (int seed = 0; seed < variant_case_count; ++seed) {
                set_thread_count(1 + seed % 5);
                COMPARE_TEXT(variant_case(model, seed).disagreement(), "");
            }
        }
    }

    static void extreme_scores_match_too() {
        for (const char* model : {"gat", "gatv2", "transformer", "monet"}) {
            for (int seed = 0; seed < 10; ++seed)
                COMPARE_TEXT(extreme_case(model, seed).disagreement(extreme_tolerance), "");
        }
    }

    static void no_neighbours_aggregate_to_zero() { COMPARE_TEXT(fault_without_neighbors(), ""); }

    static void hubs_are_cut_up_and_threads_change_nothing() {
        const auto hubs = variant_case("gat", 1);
        for (const auto* edges : {&hubs.block->edges, &hubs.block->reversed}) {
            const EdgeTiles tiles(*edges);
            QVERIFY(tiles.parts() >= 3);
            std::atomic<std::int64_t> covered = 0;
            tiles.for_each([&](const EdgeTile& tile) {
                covered += std::min(tile.edges, EdgeTile::most_edges);
            });
            QCOMPARE(covered.load(), std::ssize(edges->columns));
        }
        for (const auto& model : models_with_edge_kernels()) {
            const auto work = variant_case(model, 1);
            set_thread_count(1);
            const auto alone = work.results(model_entry(model).fastest, at::kFloat);
            set_thread_count(7);
            const auto together = work.results(model_entry(model).fastest, at::kFloat);
            for (std::size_t i = 0; i < alone.size(); ++i) QVERIFY(alone[i].equal(together[i]));
        }
    }

    /// Nodes 1 and 2 are equal, and node 0 hears from both.
    static void a_tie_goes_to_the_first_edge_and_an_empty_row_is_zero() {
        Block block{.destinations = {0, 1},
                    .edges = {{0, 2, 2}, {2, 1}, {}, {}},
                    .is_compact = true,
                    .sources = {0, 1, 2}};
        transpose(block.edges, 3, block.reversed, &block.reversed_positions);
        for (const auto& [variant, type] : {std::pair(Variant::Naive, at::kDouble),
                                            {Variant::Naive, at::kFloat},
                                            {Variant::Reorganized, at::kFloat},
                                            {Variant::Fused, at::kFloat}}) {
            std::vector<NamedTensor> parameters;
            ParameterMaker maker({}, {}, parameters, type);
            const auto layer =
                make_edge_conv_layer({.inputs = 1, .outputs = 1, .variant = variant}, maker);
            parameters[0].value.detach().fill_(2);
            parameters[1].value.detach().fill_(7);
            const std::array values{1.0F, 3.0F, 3.0F};
            const auto x = borrowed_matrix(values.data(), 3, 1).to(type).clone().requires_grad_();
            const auto out = layer->forward(share(block), {x}, {});
            out.sum().backward();
            COMPARE_TEXT(join(values_of(out.to(at::kFloat))), "11, 0");
            COMPARE_TEXT(join(values_of(x.grad().to(at::kFloat))), "5, 0, 2");
        }
    }

    static void attention_dropout_keeps_its_share_and_the_mean() {
        const auto block = awkward_block(3000, 20'000, 0);
        const auto factors = pooled_matrix(std::ssize(block->edges.columns), 5);
        kernels::edge_dropout_factors(*block, {0.6F, RandomKey().with(1)}, matrix_of(factors));
        VERIFY_NEAR(factors.eq(0).to(at::kDouble).mean().item<double>(), 0.6, 0.01);
        VERIFY_NEAR(factors.mean().item<double>(), 1, 0.02);
        // Heads are dropped independently.
        VERIFY_NEAR(factors.select(1, 0).mul(factors.select(1, 1)).mean().item<double>(), 1, 0.06);
    }

    static void nearest_neighbours_match_a_sort() {
        for (int seed = 0; seed < 20; ++seed) {
            RandomStream random(RandomKey().with(seed));
            const auto points = 1 + random.below(seed % 2 == 0 ? 40 : 600);
            const auto count = 1 + random.below(std::min<std::int64_t>(points, 45));
            const auto clouds =
                coarse_tensor({2, points, 1 + random.below(9)}, random, seed % 5 * 4, 0.25);
            const auto block =
                kernels::nearest_neighbors(matrix_of(clouds.flatten(0, 1)), points, count);

            const auto distances = clouds.unsqueeze(1).sub(clouds.unsqueeze(2)).square().sum(3);
            const auto nearest =
                distances.argsort(/*stable=*/true, 2, /*descending=*/false).slice(2, 0, count);
            const auto expected = std::get<0>(nearest.sort(2)).to(at::kInt).contiguous();
            expected[1].add_(points);
            QCOMPARE(block.edges.rows(), 2 * points);
            QCOMPARE(block.edges.columns, std::vector(expected.data_ptr<int>(),
                                                      expected.data_ptr<int>() + expected.numel()));
        }
    }

    static void a_nan_reaches_the_output() {
        const auto block = awkward_block(9, 60, 0);
        for (const auto& model : benchmark_models()) {
            std::vector<NamedTensor> parameters;
            ParameterMaker maker({}, {}, parameters);
            const auto layer = layer_factory(model)({.inputs = 2, .outputs = 4}, maker);
            parameters[1].value.detach().fill_(NAN);
            const auto x = pooled_matrix(std::ssize(block->sources), 2).fill_(1);
            QVERIFY2(layer->forward(block, {x}, {}).isnan().any().item<bool>(), model.c_str());
        }
    }
};

EDGEWISE_REGISTER_TEST(VariantsTest)
#include "variants_test.moc"
