#pragma once

#include "core/ops/tensors.h"

namespace edgewise::ops {

/// x · weight, for many rows and an inputs × outputs weight. In float64 it is LibTorch's product.
Tensor linear(const Tensor& x, const Tensor& weight);

/// x · first, and below it x · second. Side by side, a gather from one would drag the other along.
Tensor stacked_linear(const Tensor& x, const Tensor& first, const Tensor& second);

}  // namespace edgewise::ops
