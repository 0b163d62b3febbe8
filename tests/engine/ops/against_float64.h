#pragma once

#include <ATen/ops/empty.h>
#include <torch/csrc/autograd/autograd.h>

#include <numeric>

#include "core/engine/ops/reference.h"
#include "core/engine/sampling/block_builder.h"
#include "tests/support/helpers.h"

// Compares an operator and its gradients with float64 autograd, on random blocks.
namespace edgewise::test {

using Tensors = std::vector<Tensor>;
using TensorFunction = std::function<Tensor(const Tensors&)>;

inline Tensor random_tensor(at::IntArrayRef shape, RandomStream& random, double spread = 1) {
    auto tensor = at::empty(shape, at::kFloat);
    for (float& value : values_of(tensor)) value = static_cast<float>(spread * random.normal());
    return tensor;
}

/// The output, then the gradient for each input that wants one.
inline Tensors output_and_gradients(const TensorFunction& apply, const Tensors& inputs,
                                    at::ScalarType type, const Tensor& upstream) {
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
inline std::string disagreement(const TensorFunction& fused, const TensorFunction& naive,
                                const Tensors& inputs, RandomStream& random,
                                double tolerance = 1e-5) {
    const auto before = fused(inputs).detach();
    // Rounding may put a value next to zero on either side of ReLU's corner, so no gradient goes
    // there.
    const auto upstream = random_tensor(before.sizes(), random)
                              .mul(before.abs()
                                       .gt(10 * tolerance)
                                       .logical_or(naive(inputs).eq(0).logical_and(before.eq(0))));
    const auto actual = output_and_gradients(fused, inputs, at::kFloat, upstream);
    const auto expected = output_and_gradients(naive, inputs, at::kDouble, upstream);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        if (actual[i].sizes() != expected[i].sizes())
            return edgewise::tr("result %1 has the wrong shape", i);
        const auto error = actual[i].sub(expected[i]).abs().max().item<double>();
        const auto allowed = tolerance * std::max(1.0, expected[i].abs().max().item<double>());
        if (std::isnan(error) || error > allowed)
            return edgewise::tr("result %1 is off by %2", i, error);
    }
    return {};
}

inline Shared<Block> random_block(NodeId nodes, std::int64_t edges, const BlockOptions& options,
                                  std::int64_t seed) {
    const auto graph = compress(nodes, random_edges(nodes, edges, seed), Direction::AsStored);
    std::vector<NodeId> targets(nodes);
    std::iota(targets.begin(), targets.end(), 0);
    RandomStream(RandomKey().with(seed)).shuffle(std::span(targets));
    targets.resize(nodes - nodes / 4);
    std::vector<Block> blocks;
    BlockBuilder(graph.view(), make_full_sampler(graph.view()), options).build(targets, 0, blocks);
    return share(blocks[0]);
}

inline Activation activation_number(int number, const Shared<Block>& block) {
    constexpr std::array rates{0.0F, 0.0F, 0.5F, 0.2F};
    return {number % 4 > 0, rates.at(number % 4), RandomKey().with(number), block->destinations};
}

/// Below, at and around one vector, one panel and one strip of registers, and several strips.
inline constexpr std::array<std::int64_t, 13> awkward_widths{1,  3,   7,   8,   9,   16, 33,
                                                             47, 100, 105, 128, 209, 602};

}  // namespace edgewise::test
