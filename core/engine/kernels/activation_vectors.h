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

/// Sets `to` to `from` times `scale` where the mask keeps an element, and to zero elsewhere. The
/// two may be the same row.
void scale_and_drop(std::span<const float> from, float scale, const DropoutMask& mask, float* to);

/// Backpropagates `gradient` through the activation.
void activation_gradient_rows(const Activation& activation, ActivationMask passed,
                              ConstMatrix gradient, Matrix result);

}  // namespace edgewise
