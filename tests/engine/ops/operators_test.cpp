#include <sys/mman.h>
#include <QScopeGuard>
#include <numeric>

#include "core/base/parallel.h"
#include "core/engine/features/feature_store.h"
#include "core/engine/ops/batch_norm.h"
#include "core/engine/ops/linear.h"
#include "tests/engine/ops/against_float64.h"
#include "tests/support/vector_targets.h"

using namespace edgewise;
using namespace edgewise::test;

class OperatorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase_data() { add_vector_target_rows(); }
    static void init() { use_vector_target_of_row(); }

    static void graph_linear_matches_float64() {
        for (int seed = 0; seed < 78; ++seed) {
            RandomStream random(RandomKey().with(seed));
            set_thread_count(1 + seed % 5);
            const auto inputs = awkward_widths[seed % awkward_widths.size()];
            const auto outputs = awkward_widths[(seed + 2 * (seed / 13)) % awkward_widths.size()];
            const auto nodes =
                static_cast<NodeId>(inputs * outputs > 30'000 ? 90 : 1 + random.below(700));
            const auto aggregation = std::array{Aggregation::Mean, Aggregation::SymmetricInBlock,
                                                Aggregation::None}[seed % 3];
            const bool compact = random.below(3) > 0;
            const auto block = random_block(nodes, nodes * random.below(6),
                                            {1, aggregation, false, compact}, seed);
            const auto activation = activation_number(seed, block);
            const bool has_both = aggregation == Aggregation::Mean;

            Tensors tensors{
                random_tensor({compact ? std::ssize(block->sources) : nodes, inputs}, random)
                    .requires_grad_(compact),
                random_tensor({outputs}, random).requires_grad_()};
            for (int i = 0; i < (has_both ? 2 : 1); ++i) {
                tensors.push_back(
                    random_tensor({inputs, outputs}, random, 1 / std::sqrt(double(inputs)))
                        .requires_grad_());
            }
            const auto weights = [&](const Tensors& t) {
                if (has_both) return ops::LinearWeights{t[2], t[3], t[1]};
                return aggregation == Aggregation::None ? ops::LinearWeights{t[2], {}, t[1]}
                                                        : ops::LinearWeights{{}, t[2], t[1]};
            };
            const auto problem = disagreement(
                [&](const Tensors& t) {
                    return ops::graph_linear(block, t[0], weights(t), activation);
                },
                [&](const Tensors& t) {
                    return reference::graph_linear(*block, t[0], weights(t), activation);
                },
                tensors, random);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
        }
    }

    static void two_graph_linears_match_float64() {
        for (int seed = 0; seed < 39; ++seed) {
            RandomStream random(RandomKey().with(seed));
            set_thread_count(1 + seed % 5 * 4);
            const auto width = [&](int shift) {
                return std::min<std::int64_t>(
                    awkward_widths[(seed + shift) % awkward_widths.size()], 130);
            };
            const auto nodes = static_cast<NodeId>(2 + random.below(900));
            const auto graph = compress(nodes, random_edges(nodes, nodes * random.below(8), seed),
                                        Direction::AsStored);
            const bool has_self = seed % 2 == 0;
            const bool compact = seed % 3 == 0;
            std::vector<NodeId> targets(1 + random.below(nodes / 2));
            std::iota(targets.begin(), targets.end(), 0);
            std::vector<Block> blocks;
            BlockBuilder(
                graph.view(), make_full_sampler(graph.view()),
                {.layers = 2,
                 .aggregation = has_self ? Aggregation::Mean : Aggregation::SymmetricInBlock,
                 .compact_input = compact,
                 .ascending = seed % 4 < 2})
                .build(targets, 0, blocks);

            Tensors tensors{
                random_tensor({compact ? std::ssize(blocks[0].sources) : nodes, width(0)}, random)
                    .requires_grad_(compact)};
            for (const int layer : {0, 1}) {
                tensors.push_back(random_tensor({width(3 * layer + 3)}, random).requires_grad_());
                for (int map = 0; map < (has_self ? 2 : 1); ++map) {
                    tensors.push_back(random_tensor({width(3 * layer), width(3 * layer + 3)},
                                                    random, 1 / std::sqrt(double(width(3 * layer))))
                                          .requires_grad_());
                }
            }
            const auto weights = [&](const Tensors& t, int layer) {
                const int bias = 1 + layer * (has_self ? 3 : 2);
                return ops::LinearWeights{has_self ? OptionalTensor(t[bias + 2]) : std::nullopt,
                                          t[bias + 1], t[bias]};
            };
            const auto first = share(blocks[0]);
            const auto second = share(blocks[1]);
            const std::array endings{activation_number(seed, first),
                                     activation_number(seed / 4, second)};
            const auto problem = disagreement(
                [&](const Tensors& t) {
                    return ops::two_graph_linears(first, t[0], weights(t, 0), endings[0],
                                                  {second, weights(t, 1), endings[1]});
                },
                [&](const Tensors& t) {
                    return reference::graph_linear(
                        blocks[1],
                        reference::graph_linear(blocks[0], t[0], weights(t, 0), endings[0]),
                        weights(t, 1), endings[1]);
                },
                tensors, random);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
        }
    }

    static void linear_matches_float64() {
        for (int seed = 0; seed < 39; ++seed) {
            RandomStream random(RandomKey().with(seed));
            const auto inputs = awkward_widths[seed % awkward_widths.size()];
            const auto outputs = awkward_widths[(seed + 5 * (seed / 13)) % awkward_widths.size()];
            const auto rows = std::int64_t(1 + random.below(500));
            const auto problem =
                disagreement([](const Tensors& t) { return ops::linear(t[0], t[1]); },
                             [](const Tensors& t) { return t[0].mm(t[1]); },
                             {random_tensor({rows, inputs}, random).requires_grad_(seed % 2 == 0),
                              random_tensor({inputs, outputs}, random).requires_grad_()},
                             random);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
        }
    }

    static void float16_rows_give_what_their_float32_values_do() {
        for (int seed = 0; seed < std::ssize(awkward_widths); ++seed) {
            RandomStream random(RandomKey().with(seed));
            const auto block = random_block(200, 900, {1, Aggregation::Mean}, seed);
            // Small enough that some are subnormal.
            const auto x = random_tensor({200, awkward_widths[seed]}, random, 1e-3).to(at::kHalf);
            const auto self = random_tensor({x.size(1), 20}, random).requires_grad_();
            const ops::LinearWeights weights{self, self.detach().neg(),
                                             random_tensor({20}, random)};
            const auto out = ops::graph_linear(block, x, weights);
            const auto wide = ops::graph_linear(block, x.to(at::kFloat), weights);
            out.sum().backward();
            const auto gradient = self.grad().clone();
            wide.sum().backward();
            QVERIFY(out.equal(wide) && self.grad().equal(gradient.mul(2)));
        }
    }

    static void aggregate_matches_float64() {
        for (int seed = 0; seed < 52; ++seed) {
            RandomStream random(RandomKey().with(seed));
            set_thread_count(1 + seed % 5);
            const auto width = awkward_widths[seed % awkward_widths.size()];
            const auto nodes = static_cast<NodeId>(1 + random.below(400));
            const auto aggregation =
                random.below(2) == 0 ? Aggregation::Mean : Aggregation::SymmetricInGraph;
            const auto block = random_block(nodes, nodes * random.below(6),
                                            {1, aggregation, seed % 2 == 0, true}, seed);

            Tensors tensors{
                random_tensor({std::ssize(block->sources), width}, random).requires_grad_()};
            if (seed % 3 > 0) tensors.push_back(random_tensor({width}, random).requires_grad_());
            if (seed % 3 > 1)
                tensors.push_back(
                    random_tensor({block->edges.rows(), width}, random).requires_grad_());
            const auto options = [&](const Tensors& t) {
                return ops::AggregateOptions{t.size() > 2 ? t[2] : OptionalTensor(),
                                             t.size() > 1 ? t[1] : OptionalTensor(),
                                             activation_number(seed, block)};
            };
            const auto problem = disagreement(
                [&](const Tensors& t) {
                    return ops::aggregate(block->edges, part_of(block, block->reversed), t[0],
                                          options(t));
                },
                [&](const Tensors& t) {
                    return reference::aggregate(block->edges, t[0], options(t));
                },
                tensors, random);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
        }
    }

    static void aggregate_with_own_matches_float64() {
        for (int seed = 0; const auto width : awkward_widths) {
            RandomStream random(RandomKey().with(++seed));
            set_thread_count(1 + seed % 5);
            const auto nodes = static_cast<NodeId>(1 + random.below(400));
            const auto graph = compress(nodes, random_edges(nodes, 3 * std::int64_t{nodes}, seed),
                                        Direction::AsStored);
            const auto block = unsampled_block(graph.view());
            const auto problem = disagreement(
                [&](const Tensors& t) { return ops::aggregate_with_own(block, t[0], t[1]); },
                [&](const Tensors& t) {
                    return reference::aggregate(block->edges, t[0], {t[0].mul(t[1].add(1))});
                },
                {random_tensor({nodes, width}, random).requires_grad_(),
                 random_tensor({1}, random).requires_grad_()},
                random, 1e-4);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
        }
    }

    /// The mean is far from zero, where the mean of squares would lose the variance.
    static void batch_norm_matches_float64() {
        for (int seed = 0; const auto width : awkward_widths) {
            RandomStream random(RandomKey().with(++seed));
            set_thread_count(1 + seed % 5);
            const auto block = random_block(NodeId(8 + random.below(900)), 0, {}, seed);
            const auto x = random_tensor({block->edges.rows(), width}, random).add(300);
            const auto activation = activation_number(seed, block);
            const auto problem = disagreement(
                [&](const Tensors& t) {
                    return ops::batch_norm(t[0], t[1], t[2], 1e-5, activation).rows;
                },
                [&](const Tensors& t) {
                    const auto centred = t[0].to(at::kDouble).sub(t[0].to(at::kDouble).mean(0));
                    const auto rows = centred.div(centred.square().mean(0).add(1e-5).sqrt());
                    return reference::activate(rows.mul(t[1]).add(t[2]), activation);
                },
                {x.requires_grad_(), random_tensor({width}, random).requires_grad_(),
                 random_tensor({width}, random).requires_grad_()},
                random, 1e-4);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
        }
    }

    /// Only the last two rows are ever touched, so the others take no memory.
    static void rows_beyond_four_billion_values_are_found() {
        constexpr NodeId nodes = 40'000'000;
        constexpr std::int64_t width = 128;
        constexpr std::size_t count = nodes * width;
        void* memory = ::mmap(nullptr, count * sizeof(float), PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (memory == MAP_FAILED) QSKIP("This machine does not overcommit memory.");
        const auto unmap = qScopeGuard([&] { ::munmap(memory, count * sizeof(float)); });
        const std::span values(static_cast<float*>(memory), count);
        RandomStream random{RandomKey()};
        const auto last_rows = random_tensor({2, width}, random);
        std::ranges::copy(values_of(last_rows), values.last(2 * width).begin());

        FeatureRows fetched;
        FeatureStore({width, values, {}, {}}, {})
            .fetch(std::array{nodes - 2, nodes - 1}, 0, fetched);
        QVERIFY(std::ranges::equal(fetched.dense, values_of(last_rows)));

        const ops::LinearWeights weights{random_tensor({width, 5}, random),
                                         random_tensor({width, 5}, random),
                                         random_tensor({5}, random)};
        const auto layer_on_last_two = [&](const Tensor& x) {
            const auto last = static_cast<NodeId>(x.size(0) - 1);
            Block one;
            one.destinations.push_back(last);
            one.edges.columns.push_back(last - 1);
            one.edges.end_row();
            return ops::graph_linear(share(one), x, weights);
        };
        QVERIFY(layer_on_last_two(borrowed_matrix(values.data(), nodes, width))
                    .equal(layer_on_last_two(last_rows)));
    }

    static void a_backward_pass_keeps_its_block_alive() {
        auto block = random_block(50, 300, {1, Aggregation::Mean, false, true}, 0);
        RandomStream random((RandomKey()));
        const auto x = random_tensor({block->source_count(), 4}, random).requires_grad_();
        const auto exact = x.detach().to(at::kDouble).requires_grad_();
        reference::aggregate(block->edges, exact, {}).sum().backward();

        auto out = ops::aggregate(block->edges, part_of(block, block->reversed), x);
        const std::weak_ptr<const Block> watched = std::exchange(block, {});
        QVERIFY(!watched.expired());
        out.sum().backward();
        QVERIFY(x.grad().to(at::kDouble).allclose(exact.grad(), 1e-5, 1e-6));
        out.reset();
        QVERIFY(watched.expired());
    }

    static void relu_does_not_hide_nan() {
        const auto block = random_block(1, 0, {1, Aggregation::None}, 0);
        RandomStream random((RandomKey()));
        const auto x = random_tensor({1, 4}, random).fill_(NAN);
        const ops::LinearWeights weights{
            random_tensor({4, 19}, random), {}, random_tensor({19}, random)};
        QVERIFY(ops::graph_linear(block, x, weights, activation_number(1, block))
                    .isnan()
                    .all()
                    .item<bool>());
    }

    static void wrong_shapes_are_refused() {
        const auto block = random_block(8, 20, {1, Aggregation::Mean, false, true}, 0);
        RandomStream random((RandomKey()));
        const ops::LinearWeights weights{
            {}, random_tensor({4, 5}, random), random_tensor({5}, random)};
        VERIFY_ERROR(c10::Error, "a weight must be 3 by 5",
                     ops::graph_linear(block, random_tensor({8, 3}, random), weights));
        VERIFY_ERROR(c10::Error, "x has 2 rows",
                     ops::graph_linear(block, random_tensor({2, 4}, random), weights));
    }
};

EDGEWISE_REGISTER_TEST(OperatorsTest)
#include "operators_test.moc"
