#pragma once

#include "core/engine/ops/device.h"
#include "gpu/check/inputs.h"

// Runs each variant of each layer on a GPU, forward and backward. A layer's naive variant comes
// first.
namespace edgewise::gpu_check {

/// Compares them with float64 autograd of stock operators on the CPU.
std::vector<Outcome> check_layers(const Device& device, const InputSize& size);

using NamedTuning = std::pair<std::string, gpu::Tuning>;

/// Measures the median time with CUDA events, and the memory used beyond the inputs. With
/// `tunings`, it measures only each layer's last variant, once for each of them.
std::vector<Outcome> time_layers(Device device, const InputSize& size,
                                 const std::vector<NamedTuning>& tunings = {});

}  // namespace edgewise::gpu_check
