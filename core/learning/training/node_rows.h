#pragma once

#include "core/engine/ops/tensors.h"

// Matrices with a row for every node, which evaluation fills and reads a chunk at a time.
namespace edgewise {

/// An uninitialised matrix whose rows are padded, so that reading one touches as few cache lines as
/// possible.
Tensor aligned_rows(std::int64_t rows, std::int64_t columns, Precision precision);

/// Copies these rows of `all` into a new matrix. On the CPU it is of float32.
Tensor take_rows(const Tensor& all, std::span<const std::int32_t> rows);

/// Sets these rows of `all`, which must be on the CPU.
void put_rows(const Tensor& all, std::span<const std::int32_t> rows, const Tensor& values);

}  // namespace edgewise
