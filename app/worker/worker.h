#pragma once

#include <span>

#include "core/engine/ops/device.h"

namespace edgewise {

/// The whole of edgewise-worker, given its command line. Returns the exit status.
int run_worker(std::span<char*> words, const GpuBackend& gpus);

}  // namespace edgewise
