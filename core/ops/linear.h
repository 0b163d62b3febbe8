#pragma once

#include "core/ops/tensors.h"

namespace edgewise::ops {

/// x · weight, for many rows and an inputs × outputs weight. In float64 it is LibTorch's product.
Tensor linear(const Tensor& x, const Tensor& weight);

}  // namespace edgewise::ops
