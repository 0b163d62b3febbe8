#pragma once

#include "core/engine/ops/tensors.h"

namespace edgewise::ops {

/// activation(x + bias), for a layer whose kernel does not end with that itself.
Tensor activate(const Tensor& x, const OptionalTensor& bias, const Activation& activation);

/// The gradient before an activation, from that after it and its PassedBits.
Tensor gradient_before(const Activation& activation, const Tensor& passed, const Tensor& gradient);

}  // namespace edgewise::ops
