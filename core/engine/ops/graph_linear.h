#pragma once

#include "core/engine/ops/tensors.h"
#include "core/graph/block.h"

namespace edgewise::ops {

/// Weights are inputs × outputs. At least one must be present.
struct LinearWeights {
    OptionalTensor self;
    OptionalTensor neighbor;
    Tensor bias;
};

/// activation(x[destinations] · self + (edges · x) · neighbor + bias), as one fused kernel.
///
/// The block must be compact if `x` needs a gradient. The time
/// spent gathering rows of `x` is added to `gather_seconds`, unless that is null.
Tensor graph_linear(const Shared<Block>& block, const Tensor& x, const LinearWeights& weights,
                    const Activation& activation = {}, double* gather_seconds = nullptr);

/// The second layer of `two_graph_linears`.
struct NextLayer {
    Shared<Block> block;
    const LinearWeights& weights;
    Activation activation;
};

/// Two `graph_linear` layers, of which the second must aggregate. The hidden rows between them, and
/// their gradient, would be the largest buffers of a sampled step, so they are never held whole.
Tensor two_graph_linears(const Shared<Block>& block, const Tensor& x, const LinearWeights& weights,
                         const Activation& activation, const NextLayer& next,
                         double* gather_seconds = nullptr);

}  // namespace edgewise::ops
