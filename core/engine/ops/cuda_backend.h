#pragma once

#include "core/engine/ops/device.h"

namespace edgewise {

/// The backend for NVIDIA's GPUs. LibTorch's CUDA library takes seconds and much memory to load, so
/// it is loaded only once a GPU has been found.
GpuBackend cuda_backend();

}  // namespace edgewise
