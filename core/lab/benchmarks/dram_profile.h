#pragma once

#include "core/base/progress.h"
#include "core/runs/launch/process.h"

namespace edgewise {

/// The bytes that a command's kernels read from and write to the GPU's DRAM while it has profiling
/// on, as Nsight Compute counts them. Empty if `ncu` is not on the PATH or, as is usual for anyone
/// but root, may not read the counters.
std::optional<std::int64_t> profiled_dram_bytes(Command command, const Progress& progress);

}  // namespace edgewise
