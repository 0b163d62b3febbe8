#pragma once

#include "core/ops/tensors.h"
#include "core/sampling/block.h"

namespace edgewise::ops {

/// Weights are inputs × outputs. At least one must be present.
struct LinearWeights {
    OptionalTensor self;
    OptionalTensor neighbor;
    Tensor bias;
};

/// activation(x[destinations] · self + (edges · x) · neighbor + bias), as one fused kernel.
///
/// The block must outlive the backward pass, and be compact if `x` needs a gradient. The time
/// spent gathering rows of `x` is added to `gather_seconds`, unless that is null.
Tensor graph_linear(const Block& block, const Tensor& x, const LinearWeights& weights,
                    const Activation& activation = {}, double* gather_seconds = nullptr);

}  // namespace edgewise::ops
