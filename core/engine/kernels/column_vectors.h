#pragma once

#include "core/engine/kernels/matrix.h"

// Single-threaded vector kernels that have a factor or a sum for each column.
namespace edgewise {

/// A matrix whose columns are shifted by `centres`, unless that is null.
struct CentredRows {
    ConstMatrix rows;
    const float* centres = nullptr;
};

/// Sets `sums` to the sum of each column of `a`, and `products` to that of `a` times `b`.
void sum_columns(const CentredRows& a, const CentredRows& b, float* sums, float* products);

/// out = a · factors + shifts
void scale_columns(const CentredRows& a, const float* factors, const float* shifts, Matrix out);

/// out = out · own_factors + a · factors + shifts
void mix_columns(const float* own_factors, const CentredRows& a, const float* factors,
                 const float* shifts, Matrix out);

/// to += scale · from
void add_scaled_rows(ConstMatrix from, float scale, Matrix to);

}  // namespace edgewise
