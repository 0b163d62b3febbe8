#include <ATen/core/grad_mode.h>
#include <ATen/ops/empty.h>
#include <hwy/targets.h>
#include <torch/csrc/autograd/autograd.h>

#include <numeric>

#include "core/base/parallel.h"
#include "core/bench/workload.h"
#include "core/kernels/edge_tiles.h"
#include "core/kernels/nearest_neighbors.h"
#include "core/lab/layer_trial.h"
#include "core/ops/fused_attention.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Multiples of `step`, up to `count` either way. Their sums and products are exact in float32, so
/// that both precisions see the same ties.
Tensor coarse_tensor(at::IntArrayRef shape, RandomStream& random, std::int64_t count, float step) {
    auto tensor = at::empty(shape, at::kFloat);
    for (float& value : values_of(tensor))
        value = step * float(random.below(2 * count + 1) - count);
    return tensor;
}

/// With empty rows, duplicates, loops, and sources that are no destinations. With many edges, node
/// 0 is a hub as a destination and node 1 as a source.
Block awkward_block(NodeId nodes, std::int64_t edge_count, std::int64_t seed) {
    auto edges = random_edges(nodes, edge_count, seed);
    for (std::size_t edge = 1; nodes > 1 && edge < edges.sources.size(); edge += 3)
        edges.sources[edge] = 1;
    const auto graph = compress(nodes, edges, Direction::AsStored);
    std::vector<NodeId> targets;
    for (NodeId node = nodes - 1; node >= 0; --node) {
        if (node % 5 != 3) targets.push_back(node);
    }
    return unsampled_block(graph.view(), targets);
}

struct VariantCase {
    std::string model;
    Block block;
    LayerSpec spec;
    /// Inputs are this many quarters at most. With 1, ties are everywhere.
    std::int64_t input_range = 8;
    /// Multiplies GAT's vectors and MoNet's inverse widths.
    float sharpness = 1;
    std::int64_t seed = 0;

    /// Not for extreme scores: an output of 1e-100 passes it only in float64.
    bool has_relu = seed % 4 == 3;

    /// The output, and then the gradients of x, any coordinates and every parameter.
    std::vector<Tensor> results(Variant variant, at::ScalarType type) const {
        RandomStream random(RandomKey().with(seed));
        std::vector<NamedTensor> parameters;
        ParameterMaker maker({}, {}, parameters, type);
        auto own_spec = spec;
        own_spec.variant = variant;
        const auto layer = layer_factory(model)(own_spec, maker);

        LayerInput input{
            coarse_tensor({std::ssize(block.sources), spec.inputs}, random, input_range, 0.25)
                .to(type)};
        input.edge_dropout_key = RandomKey().with(seed);
        std::vector<Tensor> leaves{input.dense.requires_grad_()};
        if (spec.takes_edge_features) {
            input.edge_features =
                coarse_tensor({std::ssize(block.edges.columns), spec.pseudo_dims}, random, 8, 0.125)
                    .to(type);
            leaves.push_back(input.edge_features.requires_grad_());
        }
        for (const auto& [name, value, is_sharded] : parameters) {
            const at::NoGradGuard no_gradients;
            const bool sharpens = is_one_of(name, {"source", "destination", "inverse_widths"});
            value.copy_(
                coarse_tensor(value.sizes(), random, 4, 0.125F * (sharpens ? sharpness : 1)));
            leaves.push_back(value);
        }
        const Activation dropout{has_relu, seed % 2 == 0 ? 0 : 0.5F, RandomKey().with(seed),
                                 block.destinations};
        const auto out = layer->forward(block, input, dropout);
        auto all = torch::autograd::grad({out}, leaves,
                                         {coarse_tensor(out.sizes(), random, 8, 0.125).to(type)});
        all.insert(all.begin(), out);
        return all;
    }

    /// Empty if every variant in float32 agrees with the naive one in float64.
    std::string disagreement(double tolerance) const {
        const auto expected = results(Variant::Naive, at::kDouble);
        for (const auto& variant : variant_catalogue()) {
            if (model_entry(model).kernel_for(variant.name).id != variant.id) continue;
            const auto actual = results(variant.id, at::kFloat);
            for (std::size_t i = 0; i < expected.size(); ++i) {
                const double error = relative_error(actual[i], expected[i]);
                if (error > tolerance)
                    return edgewise::tr("%1 %2, seed %3: result %4 is off by %5", model,
                                        variant.name, seed, i, error);
            }
        }
        return {};
    }
};

VariantCase variant_case(const std::string& model, std::int64_t seed) {
    constexpr std::array<std::int64_t, 11> widths{1, 3, 4, 7, 8, 16, 17, 32, 47, 64, 211};
    constexpr std::array<std::int64_t, 7> counts{1, 2, 3, 4, 5, 8, 9};
    RandomStream random(RandomKey().with(seed));
    const auto count = counts.at(seed % counts.size());
    const auto width = widths.at(seed % widths.size());
    const bool has_hubs = seed % 4 == 1 && count * width < 200;
    const auto nodes =
        static_cast<NodeId>(1 + random.below(seed % 3 == 0 && width < 40 ? 600 : 40));
    return {model,
            awkward_block(nodes, has_hubs ? 12 * EdgeTile::most_edges : seed % 9 * nodes / 2, seed),
            {.inputs = 1 + random.below(20),
             .outputs = model == "gat" ? count * width : width,
             .heads = count,
             .attention_dropout = seed % 3 == 1 ? 0.4F : 0,
             .kernels = count,
             .pseudo_dims = 1 + seed % 5,
             .takes_edge_features = model == "monet" && seed % 6 != 5},
            seed % 3 == 2 ? 1 : 8,
            1,
            seed};
}

}  // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const auto target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
    }

    static void init() {
        QFETCH_GLOBAL(const qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    static void every_variant_matches_float64() {
        for (const auto& model : benchmark_models()) {
            for (int seed = 0; seed < 44; ++seed) {
                set_thread_count(1 + seed % 5);
                const auto work = variant_case(model, seed);
                // Float32 sums of a hub's thousands of terms round more.
                const bool has_hubs = EdgeTiles(work.block.edges).parts() > 0;
                COMPARE_TEXT(work.disagreement(has_hubs ? check_tolerance : 1e-5), "");
            }
        }
    }

    /// Scores in the thousands, whose exponentials overflow, and Gaussians that underflow.
    static void extreme_scores_match_too() {
        for (const char* model : {"gat", "monet"}) {
            for (int seed = 0; seed < 10; ++seed) {
                auto extreme = variant_case(model, seed);
                extreme.has_relu = false;
                extreme.sharpness = model == std::string("gat") ? 1024 : 32;
                extreme.spec.takes_edge_features = extreme.model == "monet";
                // Vectors this long multiply the rounding of the scores' gradients by 500.
                COMPARE_TEXT(extreme.disagreement(2e-3), "");
            }
        }
    }

    static void hubs_are_cut_up_and_threads_change_nothing() {
        const auto hubs = variant_case("gat", 1);
        for (const auto* edges : {&hubs.block.edges, &hubs.block.reversed}) {
            const EdgeTiles tiles(*edges);
            QVERIFY(tiles.parts() >= 3);
            std::atomic<std::int64_t> covered = 0;
            tiles.for_each([&](const EdgeTile& tile) {
                covered += std::min(tile.edges, EdgeTile::most_edges);
            });
            QCOMPARE(covered.load(), std::ssize(edges->columns));
        }
        for (const auto& model : benchmark_models()) {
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
            const auto out = layer->forward(block, {x}, {});
            out.sum().backward();
            COMPARE_TEXT(join(values_of(out.to(at::kFloat))), "11, 0");
            COMPARE_TEXT(join(values_of(x.grad().to(at::kFloat))), "5, 0, 2");
        }
    }

    static void attention_dropout_keeps_its_share_and_the_mean() {
        const auto block = awkward_block(3000, 20'000, 0);
        const auto factors = pooled_matrix(std::ssize(block.edges.columns), 5);
        kernels::edge_dropout_factors(block, {0.6F, RandomKey().with(1)}, matrix_of(factors));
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
            const auto x = pooled_matrix(std::ssize(block.sources), 2).fill_(1);
            QVERIFY2(layer->forward(block, {x}, {}).isnan().any().item<bool>(), model.c_str());
        }
    }
};

EDGEWISE_REGISTER_TEST(VariantsTest)
#include "variants_test.moc"
