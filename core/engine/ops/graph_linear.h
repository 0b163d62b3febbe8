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

struct GraphLinearOptions {
    /// `edges · x`, if the caller has it already. No neighbour's row of `x` is then read.
    Tensor aggregate = {};
    Precision precision = Precision::Float32;
    /// If set, the time spent gathering rows of `x` is added to it.
    double* gather_seconds = nullptr;
};

/// activation(x[destinations] · self + (edges · x) · neighbor + bias), as one fused kernel. The
/// block must be compact if `x` needs a gradient.
Tensor graph_linear(const Shared<Block>& block, const Tensor& x, const LinearWeights& weights,
                    const Activation& activation = {}, const GraphLinearOptions& options = {});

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
                         const GraphLinearOptions& options = {});

}  // namespace edgewise::ops
