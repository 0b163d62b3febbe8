#pragma once

#include "core/base/progress.h"
#include "core/runs/workspace/bench_records.h"

// Each variant runs on each workload in a separate worker process, so that its memory is measured
// alone and running out of memory affects nothing else.
namespace edgewise {

struct BenchLimits {
    std::int64_t warmup = 2;
    std::int64_t repeats = 10;
    /// Warm-up and repetitions each end early after this long, once there are a few.
    double seconds = 10;
    /// The limit for tensors. 0 means nine tenths of the available memory.
    std::int64_t memory_bytes = 0;
    /// 0 means one thread for each permitted core.
    std::int64_t threads = 0;
};

/// Throws InputError.
void check_limits(const BenchLimits& limits);

struct BenchJob {
    Workload workload;
    std::string variant;
    std::string dataset_folder;
    BenchLimits limits;
    std::string mapping = {};
};

void to_json(nlohmann::json& json, const BenchJob& object);
void from_json(const nlohmann::json& json, BenchJob& object);

/// The worker's flag, which is followed by the job's JSON, and the prefix of its answer line.
inline constexpr std::string_view bench_flag = "--bench";
inline constexpr std::string_view bench_answer = "measured: ";

/// A worker's failure is reported in the result. On a GPU, Nsight Compute measures the IO if it is
/// available. Throws Cancelled if `progress` is cancelled.
Measurement run_in_worker(const BenchJob& job, const Progress& progress);

}  // namespace edgewise
