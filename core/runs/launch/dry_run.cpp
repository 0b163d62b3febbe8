#include "core/runs/launch/dry_run.h"

#include <numeric>

#include "core/runs/launch/memory_check.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/launch/worker_launcher.h"

namespace edgewise {
namespace {

/// Sums up what the workers say.
class StepTally {
public:
    StepTally(StepCounts counts, std::int64_t ranks) : counts_(counts), rank_bytes_(ranks) {}

    const MeasuredSteps& measured() const { return measured_; }

    void take(int rank, const Message& message) {
        if (const auto* started = std::get_if<Started>(&message))
            measured_.steps_per_epoch = started->steps_per_epoch;
        if (const auto* memory = std::get_if<MemoryMeasured>(&message)) {
            rank_bytes_.at(rank) = memory->bytes;
            measured_.peak_memory_bytes = std::max(
                measured_.peak_memory_bytes, std::reduce(rank_bytes_.begin(), rank_bytes_.end()));
        }
        const auto* step = std::get_if<StepRecord>(&message);
        if (step == nullptr || step->step <= counts_.warmup) return;
        measured_.peak_gpu_memory_bytes =
            std::max(measured_.peak_gpu_memory_bytes, step->gpu_memory_bytes);
        measured_.gpu_cache += step->gpu_cache;
        measured_.cpu_cache += step->cpu_cache;
        if (rank != 0) return;
        measured_.step_seconds += step->seconds() / double(counts_.timed);
        measured_.wait_seconds +=
            (step->sample_seconds + step->fetch_seconds) / double(counts_.timed);
        measured_.loss = step->loss;
    }

private:
    StepCounts counts_;
    std::vector<std::int64_t> rank_bytes_;
    MeasuredSteps measured_;
};

}  // namespace

MeasuredSteps dry_run(const Workspace& workspace, Config config, const DatasetInfo& dataset,
                      const Progress& progress, StepCounts counts) {
    config.stop_after = counts.warmup + counts.timed;
    config.epochs = std::max(config.epochs, config.stop_after);
    config.eval_every = config.patience = 0;
    check_memory(config, dataset);
    const WorkerPlan plan(workspace, config, training_folder(workspace, config, progress),
                          dataset.checksum);
    StepTally tally(counts, config.ranks);
    WorkerGroup workers(plan.sites,
                        {[&](int rank) { return plan.job_for(rank); },
                         [&](int rank, const Message& message) { tally.take(rank, message); },
                         [](const std::string&) {}});
    const auto limit = parse_bytes(config.memory_limit);
    MeasuredSteps failed;
    for (bool is_running = true; is_running;) {
        progress.check_cancelled();
        is_running = workers.poll(0.1);
        if (const auto held = tally.measured().peak_memory_bytes; limit && held > *limit) {
            failed.failure = tr("The run used %1, and the memory limit is %2.",
                                readable_bytes(held), readable_bytes(*limit));
            return failed;
        }
    }
    if (falls_back_to_cpu(workers, config))
        return dry_run(workspace, config, dataset, progress, counts);
    failed.failure = workers.failure();
    return failed.failure ? failed : tally.measured();
}

std::string describe_dry_run(const MeasuredSteps& measured, const Config& config) {
    if (measured.failure) return *measured.failure;
    auto memory = readable_bytes(measured.peak_memory_bytes);
    if (measured.peak_gpu_memory_bytes > 0)
        memory += " (GPU: " + readable_bytes(measured.peak_gpu_memory_bytes) + ")";
    return tr(
        "Measured: %1 per step, in %2. That makes %3 per epoch and %4 per run, without evaluation.",
        readable_duration(measured.step_seconds), memory,
        readable_duration(measured.epoch_seconds()),
        readable_duration(measured.epoch_seconds() * double(config.epochs)));
}

}  // namespace edgewise
