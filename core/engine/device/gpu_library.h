#pragma once

#include "core/engine/device/gpu.h"

// Whether libedgewise_gpu.so exists. A build with CUDA puts it beside the programs.
namespace edgewise {

bool has_gpu_library();

/// Loads the library. Throws Error if that fails.
const GpuDriver& gpu_library();

/// Reports any failure in `GpuSurvey::obstacle` instead of throwing.
GpuSurvey survey_gpu_library();

}  // namespace edgewise
