#pragma once

#include "core/lab/benchmarks/bench_job.h"
#include "core/lab/measuring/layer_trial.h"

namespace edgewise {

/// Checks the job's variant and, if it is correct, times it. A failure is reported in the result.
/// This sets the process's thread count and limits its memory.
Measurement measure(const BenchJob& job, const GpuBackend& gpus);

/// Sets the error and, if it is too large, the status. Returns whether the trial may be timed.
bool passes_check(const LayerTrial& trial, std::int64_t memory_bytes, Measurement& measured);

}  // namespace edgewise
