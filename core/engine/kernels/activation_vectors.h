#pragma once

#include "core/engine/kernels/matrix.h"

// Single-threaded vector kernels for ReLU and dropout.
namespace edgewise {

/// The columns of the PassedBits of an output this wide.
std::int64_t passed_words(std::int64_t width);

/// In place. The tile starts at row `first_row` of the layer's output. `passed` may be absent.
void activate_rows(const Activation& activation, std::int64_t first_row, Matrix tile,
                   PassedBits passed);

/// The gradient before an activation, from that after it.
void activation_gradient_rows(const Activation& activation, PassedBits passed, ConstMatrix gradient,
                              Matrix result);

}  // namespace edgewise
