#pragma once

#include "core/engine/ops/device.h"
#include "gpu/check/inputs.h"

// Each layer in each form on a GPU, forward and backward. The first of a layer's is the naive one.
namespace edgewise::gpu_check {

/// Against float64 autograd of stock operators on the CPU.
std::vector<Outcome> check_layers(const Device& device, const InputSize& size);

/// The median of some repetitions by CUDA events, and the memory that they add to their inputs.
std::vector<Outcome> time_layers(Device device, const InputSize& size);

}  // namespace edgewise::gpu_check
