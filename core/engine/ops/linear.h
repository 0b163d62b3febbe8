#pragma once

#include "core/engine/ops/tensors.h"

namespace edgewise::ops {

inline constexpr std::int64_t widest_own_product = 4096;

/// The kernels give each task its own copy of a weight's gradient, and keep a tile's outputs in
/// cache. Neither suits a classifier with very many classes, so it gets LibTorch's product, as a
/// GPU does.
inline bool has_own_product(const Tensor& weight) {
    return weight.is_cpu() && weight.size(-1) <= widest_own_product;
}

/// x · weight, for many rows and an inputs × outputs weight. In float64 it is LibTorch's product.
Tensor linear(const Tensor& x, const Tensor& weight);

/// x · first, and below it x · second. Side by side, a gather from one would drag the other along.
Tensor stacked_linear(const Tensor& x, const Tensor& first, const Tensor& second);

}  // namespace edgewise::ops
