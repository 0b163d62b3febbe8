#pragma once

#include "core/engine/kernels/matrix.h"

// Products of a tall matrix and a small one. A general library copies both into panels and clears
// the result first, which for these shapes takes about as long as the arithmetic.
namespace edgewise::kernels {

/// out = x · weight. If `out` is half as wide as the product, it must have twice the rows, and gets
/// the product's left half above its right half.
void linear_forward(ConstMatrix x, ConstMatrix weight, Matrix out,
                    Precision precision = Precision::Float32);

/// Reads each tile of the gradient once for both results. `x_gradient` may be absent. Sums are
/// taken in an order that depends only on the sizes and the thread count.
void linear_backward(ConstMatrix x, ConstMatrix weight, ConstMatrix out_gradient, Matrix x_gradient,
                     Matrix weight_gradient, Precision precision = Precision::Float32);

}  // namespace edgewise::kernels
