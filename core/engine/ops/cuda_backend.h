#pragma once

#include "core/engine/ops/device.h"

namespace edgewise {

/// NVIDIA's GPUs, through the library beside the programs. LibTorch's CUDA half takes seconds and
/// much memory to load, so that happens only once one is found.
GpuBackend cuda_backend();

}  // namespace edgewise
