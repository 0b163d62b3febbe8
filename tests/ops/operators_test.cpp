#include <ATen/ops/empty.h>
#include <torch/csrc/autograd/autograd.h>
#include <numeric>

#include "core/base/parallel.h"
#include "core/kernels/tiles.h"
#include "core/ops/reference.h"
#include "core/sampling/block_builder.h"
#include "tests/support/vector_targets.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

using Tensors = std::vector<Tensor>;
using Operator = std::function<Tensor(const Tensors&)>;

Tensor random_tensor(at::IntArrayRef shape, RandomStream& random, double spread = 1) {
    auto tensor = at::empty(shape, at::kFloat);
    for (float& value : values_of(tensor)) value = static_cast<float>(spread * random.normal());
    return tensor;
}

/// The output, then the gradient for each input that wants one.
Tensors output_and_gradients(const Operator& apply, const Tensors& inputs, at::ScalarType type,
                             const Tensor& upstream) {
    Tensors copies;
    Tensors wanted;
    for (const auto& input : inputs) {
        copies.push_back(input.detach().to(type).requires_grad_(input.requires_grad()));
        if (input.requires_grad()) wanted.push_back(copies.back());
    }
    const auto out = apply(copies);
    auto results = torch::autograd::grad({out}, wanted, {upstream.to(type)});
    results.insert(results.begin(), out.detach());
    return results;
}

/// Empty if the fused operator in float32 agrees with the reference in float64.
std::string disagreement(const Operator& fused, const Operator& naive, const Tensors& inputs,
                         RandomStream& random) {
    const auto before = fused(inputs).detach();
    // Rounding may put a value next to zero on either side of ReLU's corner, so no gradient goes
    // there.
    const auto upstream =
        random_tensor(before.sizes(), random)
            .mul(before.abs().gt(1e-4).logical_or(naive(inputs).eq(0).logical_and(before.eq(0))));
    const auto actual = output_and_gradients(fused, inputs, at::kFloat, upstream);
    const auto expected = output_and_gradients(naive, inputs, at::kDouble, upstream);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        if (actual[i].sizes() != expected[i].sizes())
            return edgewise::tr("result %1 has the wrong shape", i);
        const auto error = actual[i].sub(expected[i]).abs().max().item<double>();
        const auto allowed = 1e-5 * std::max(1.0, expected[i].abs().max().item<double>());
        if (std::isnan(error) || error > allowed)
            return edgewise::tr("result %1 is off by %2", i, error);
    }
    return {};
}

Block random_block(NodeId nodes, std::int64_t edges, const BlockOptions& options,
                   std::int64_t seed) {
    const auto graph = compress(nodes, random_edges(nodes, edges, seed), Direction::AsStored);
    std::vector<NodeId> targets(nodes);
    std::iota(targets.begin(), targets.end(), 0);
    RandomStream(RandomKey().with(seed)).shuffle(std::span(targets));
    targets.resize(nodes - nodes / 4);
    std::vector<Block> blocks;
    BlockBuilder(graph.view(), make_full_sampler(graph.view()), options).build(targets, 0, blocks);
    return blocks[0];
}

Activation activation_number(int number, const Block& block) {
    constexpr std::array rates{0.0F, 0.0F, 0.5F, 0.2F};
    return {number % 4 > 0, rates.at(number % 4), RandomKey().with(number), block.destinations};
}

/// Below, at and around one vector, one panel and one strip of registers, and several strips.
constexpr std::array<std::int64_t, 13> awkward_widths{1,  3,   7,   8,   9,   16, 33,
                                                      47, 100, 105, 128, 209, 602};

}  // namespace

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
                random_tensor({compact ? std::ssize(block.sources) : nodes, inputs}, random)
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
                    return reference::graph_linear(block, t[0], weights(t), activation);
                },
                tensors, random);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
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
                random_tensor({std::ssize(block.sources), width}, random).requires_grad_()};
            if (seed % 3 > 0) tensors.push_back(random_tensor({width}, random).requires_grad_());
            if (seed % 3 > 1)
                tensors.push_back(
                    random_tensor({block.edges.rows(), width}, random).requires_grad_());
            const auto options = [&](const Tensors& t) {
                return ops::AggregateOptions{t.size() > 2 ? t[2] : OptionalTensor(),
                                             t.size() > 1 ? t[1] : OptionalTensor(),
                                             activation_number(seed, block)};
            };
            const auto problem = disagreement(
                [&](const Tensors& t) {
                    return ops::aggregate(block.edges, block.reversed, t[0], options(t));
                },
                [&](const Tensors& t) {
                    return reference::aggregate(block.edges, t[0], options(t));
                },
                tensors, random);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
        }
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
