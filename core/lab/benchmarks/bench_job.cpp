#include "core/lab/benchmarks/bench_job.h"

#include <csignal>

#include "core/base/json.h"
#include "core/lab/benchmarks/dram_profile.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {

// NOLINTBEGIN(misc-use-internal-linkage): the library looks in the type's own namespace
EDGEWISE_JSON_MEMBERS(BenchLimits, warmup, repeats, seconds, memory_bytes, threads)
// NOLINTEND(misc-use-internal-linkage)
EDGEWISE_JSON_MEMBERS(BenchJob, workload, variant, dataset_folder, limits, mapping)

void check_limits(const BenchLimits& limits) {
    const auto check = [](const char* flag, auto value, int least, int most) {
        if (value >= least && value <= most) return;
        throw InputError(tr("%1 must be from %2 to %3, not %4.", flag, least, most, value));
    };
    check("--warmup", limits.warmup, 1, 10'000);
    check("--repeats", limits.repeats, 1, 10'000);
    check("--seconds", limits.seconds, 0, 1'000'000);
    check("--threads", limits.threads, 0, 4096);
    // The correctness check alone needs about this much memory.
    if (limits.memory_bytes != 0 && limits.memory_bytes < (std::int64_t{32} << 20U))
        throw InputError(
            tr("--memory-limit must be at least 32MiB, not %1 bytes.", limits.memory_bytes));
}

Measurement run_in_worker(const BenchJob& job, const Progress& progress) {
    const auto [answer, status, last_output_line] =
        ask_worker({std::string(bench_flag), json_text(job)}, bench_answer, progress);
    if (answer) {
        auto measured = Json::parse(*answer).get<Measurement>();
        if (!measured.is_timed() || measured.gpu.empty()) return measured;
        auto once = job;
        once.limits.warmup = once.limits.repeats = 1;
        if (const auto bytes = profiled_dram_bytes(
                worker_command({}, {std::string(bench_flag), json_text(once)}), progress)) {
            measured.io_bytes = bytes;
            measured.io_source = "measured";
        }
        return measured;
    }
    if (status == 128 + SIGKILL)
        return {BenchStatus::OutOfMemory, tr("killed, probably because memory ran out")};
    return {BenchStatus::Failed,
            tr("the worker ended with status %1. %2", status, last_output_line)};
}

}  // namespace edgewise
