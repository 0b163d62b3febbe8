#pragma once

#include <string>

#include "core/engine/kernels/matrix.h"
#include "core/graph/adjacency.h"

// Single-threaded vector kernels that gather and add whole rows. Each runs in the widest
// instruction set that the processor has.
namespace edgewise {

/// The name of that instruction set, and the number of floats in one of its vectors.
std::string vector_target();
std::int64_t vector_lanes();

/// Whether the kernels can work in `Precision::Bfloat16`, which takes AVX-512 BF16.
bool has_bfloat16();

/// Sets `out` to the rows of `edges · x` from `first_row` on.
void sum_rows(const Adjacency& edges, std::int64_t first_row, const InputRows& x, Matrix out);

/// The indices 0 to `count` - 1. `count` may be at most 128.
std::span<const std::int32_t> first_rows(std::int64_t count);

/// Sets `out` to these rows of `x`.
void pick_rows(std::span<const std::int32_t> rows, const InputRows& x, Matrix out);

/// Sets these rows of `out` to `x`.
void place_rows(std::span<const std::int32_t> rows, ConstMatrix x, const StoredRows& out);

/// Adds `addend` to `out`, row by row. A stride of 0 makes `addend` a bias, or `out` a total.
void add_rows(ConstMatrix addend, Matrix out);

}  // namespace edgewise
