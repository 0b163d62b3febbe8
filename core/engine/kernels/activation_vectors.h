#pragma once

#include "core/engine/kernels/matrix.h"

// Single-threaded vector kernels for ReLU and dropout.
namespace edgewise {

/// The number of ActivationMask columns for an output of this width.
std::int64_t passed_words(std::int64_t width);

/// Activates the tile in place. It starts at row `first_row` of the layer's output. `passed` may be
/// absent.
void activate_rows(const Activation& activation, std::int64_t first_row, Matrix tile,
                   ActivationMask passed);

/// Backpropagates `gradient` through the activation.
void activation_gradient_rows(const Activation& activation, ActivationMask passed,
                              ConstMatrix gradient, Matrix result);

}  // namespace edgewise
