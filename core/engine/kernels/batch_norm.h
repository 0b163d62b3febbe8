#pragma once

#include "core/engine/kernels/matrix.h"

// Batch normalisation with its activation, in two passes over the rows in each direction. Sums are
// taken in an order that depends only on the sizes.
namespace edgewise::kernels {

/// Each pointer has a value for each column.
struct BatchNorm {
    ConstMatrix x;
    const float* scale = nullptr;
    Activation activation;
    /// The forward pass fills in these three. The variance is the biased one.
    ActivationMask passed;
    float* mean = nullptr;
    float* variance = nullptr;
    float variance_floor = 0;
};

void batch_norm_forward(const BatchNorm& norm, const float* shift, Matrix out);
void batch_norm_backward(const BatchNorm& norm, ConstMatrix out_gradient, Matrix x_gradient,
                         float* scale_gradient, float* shift_gradient);

/// The sum of the elementwise product of two matrices.
double inner_product(ConstMatrix a, ConstMatrix b);

}  // namespace edgewise::kernels
