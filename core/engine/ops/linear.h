#pragma once

#include "core/engine/ops/tensors.h"

namespace edgewise::ops {

inline constexpr std::int64_t widest_tiled_matmul = 4096;

/// For choosing the order of operators: reading or writing one value in memory takes about as long
/// as this many multiply-adds of a product. It is fewer for a graph that fits in cache, and more on
/// processors with little bandwidth.
inline constexpr double multiply_adds_per_access = 16;

/// Whether to use Edgewise's matrix product instead of LibTorch's. It copies the weight's gradient
/// for each task and keeps a tile's outputs in cache, which does not suit a layer with very many
/// outputs.
inline bool uses_tiled_matmul(const Tensor& weight) {
    return weight.is_cpu() && weight.size(-1) <= widest_tiled_matmul;
}

/// Whether `graph_linear` suits this weight or bias. A GPU's takes any width.
inline bool has_fused_products(const Tensor& weight) {
    return !weight.is_cpu() || uses_tiled_matmul(weight);
}

/// x · weight, for many rows and an inputs × outputs weight. In float64 it is LibTorch's product.
Tensor linear(const Tensor& x, const Tensor& weight, Precision precision = Precision::Float32);

/// x · first, stacked above x · second. If they were side by side, gathering rows of one would also
/// load the other into cache.
Tensor stacked_linear(const Tensor& x, const Tensor& first, const Tensor& second,
                      Precision precision = Precision::Float32);

}  // namespace edgewise::ops
