#pragma once

#include "core/engine/ops/tensors.h"

namespace edgewise::ops {

/// activation(x + bias), for a layer whose kernel does not apply the activation itself.
Tensor activate(const Tensor& x, const OptionalTensor& bias, const Activation& activation);

/// Backpropagates `gradient` through the activation, given the activation's ActivationMask.
Tensor gradient_before(const Activation& activation, const Tensor& passed, const Tensor& gradient);

}  // namespace edgewise::ops
