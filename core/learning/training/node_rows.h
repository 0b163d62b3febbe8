#pragma once

#include "core/engine/ops/tensors.h"

// Matrices with a row for every node, which evaluation fills and reads a chunk at a time.
namespace edgewise {

/// An uninitialised matrix.
Tensor node_rows(std::int64_t rows, std::int64_t columns, Precision precision, at::Device device);
/// The same, but on disk if memory is short.
Tensor rows_for_all_nodes(std::int64_t rows, std::int64_t columns,
                          Precision precision = Precision::Float32, at::Device device = at::kCPU);
/// The same with padded rows, so that reading one touches as few cache lines as possible.
Tensor aligned_rows(std::int64_t rows, std::int64_t columns, Precision precision,
                    at::Device device);

/// Copies these rows of `all` into a new float32 matrix. The list must be on the same device.
Tensor take_rows(const Tensor& all, std::span<const std::int32_t> rows);

/// Sets these rows of `all`. The list and the values must be on the same device.
void put_rows(const Tensor& all, std::span<const std::int32_t> rows, const Tensor& values);

}  // namespace edgewise
