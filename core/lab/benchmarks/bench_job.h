#pragma once

#include "core/base/progress.h"
#include "core/runs/workspace/bench_records.h"

// One variant on one workload, in a worker process of its own: so its memory is its own, and
// running out of it harms nothing else.
namespace edgewise {

struct BenchLimits {
    std::int64_t warmup = 2;
    std::int64_t repeats = 10;
    /// Warm-up and repetitions each end early after this long, once there are a few.
    double seconds = 10;
    /// For tensors. With 0, nine tenths of the memory that is available.
    std::int64_t memory_bytes = 0;
    /// With 0, one for each permitted core.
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

/// The worker's flag, which the job's JSON follows, and the start of the line that it answers with.
inline constexpr std::string_view bench_flag = "--bench";
inline constexpr std::string_view bench_answer = "measured: ";

/// Whatever becomes of the worker is in the result. On a GPU, IO is measured if Nsight Compute can.
/// Throws Cancelled if asked to.
Measurement run_in_worker(const BenchJob& job, const Progress& progress);

}  // namespace edgewise
