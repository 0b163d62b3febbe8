#pragma once

#include "core/engine/ops/tensors.h"

namespace edgewise::ops {

struct Normalised {
    Tensor rows;
    /// Of each column of the input, without gradients. The variance is the biased one.
    Tensor mean;
    Tensor variance;
};

/// activation((x - mean) / sqrt(variance + floor) · scale + shift), with the statistics of x
/// itself. It is one fused kernel for float32 on the CPU, and otherwise LibTorch's batch norm.
Normalised batch_norm(const Tensor& x, const Tensor& scale, const Tensor& shift, double floor,
                      const Activation& activation);

}  // namespace edgewise::ops
