#pragma once

#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// The cost of a few steps of real training. The steps are not stored in the workspace.
struct MeasuredSteps {
    /// Means on rank 0. The wait is the part of a step spent waiting for samples and features.
    double step_seconds = 0;
    double wait_seconds = 0;
    std::int64_t steps_per_epoch = 0;
    CacheCounts gpu_cache;
    CacheCounts cpu_cache;
    /// The peak memory of all ranks together, and of the fullest GPU.
    std::int64_t peak_memory_bytes = 0;
    std::int64_t peak_gpu_memory_bytes = 0;
    /// The last step's loss.
    double loss = 0;
    /// If this is set, nothing else is.
    std::optional<std::string> failure;

    double epoch_seconds() const { return step_seconds * double(steps_per_epoch); }
};

struct StepCounts {
    std::int64_t warmup = 2;
    std::int64_t timed = 5;
};

/// Starts workers that train a few steps without evaluating.
MeasuredSteps dry_run(const Workspace& workspace, Config config, const DatasetInfo& dataset,
                      const Progress& progress, StepCounts counts = {});

/// One sentence or two, which say what was measured and what follows from it.
std::string describe_dry_run(const MeasuredSteps& measured, const Config& config);

}  // namespace edgewise
