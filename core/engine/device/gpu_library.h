#pragma once

#include "core/engine/device/gpu.h"

// libedgewise_gpu.so, which a build with CUDA puts beside the programs.
namespace edgewise {

bool has_gpu_library();

/// Loads it. Throws Error if that fails.
const GpuDriver& gpu_library();

/// Any failure is the survey's obstacle.
GpuSurvey survey_gpu_library();

}  // namespace edgewise
