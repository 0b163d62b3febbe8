#pragma once

#include "core/base/progress.h"
#include "core/runs/launch/process.h"

namespace edgewise {

/// The bytes of GPU DRAM traffic while the command has profiling on, as Nsight Compute counts them.
/// Empty if `ncu` is not on the PATH or may not read the counters, which usually takes root.
std::optional<std::int64_t> profiled_dram_bytes(Command command, const Progress& progress);

}  // namespace edgewise
