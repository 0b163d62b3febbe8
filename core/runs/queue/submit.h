#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/experiment/settings/grid.h"
#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// Imports the dataset if need be, checks everything that can be checked before training, and
/// queues a run for each seed and split. Nothing is recorded if a check fails.
std::vector<RunId> submit(const Workspace& workspace, const Settings& settings,
                          const Progress& progress = {});

/// The runs of one configuration, checked and not yet recorded.
struct PlannedRuns {
    std::vector<Config> configs;
    DatasetInfo dataset;
    std::string tuned_by;
};

/// The checks of `submit`, for every combination of a grid.
std::vector<PlannedRuns> plan_runs(const Workspace& workspace, Grid grid,
                                   const Progress& progress = {});

/// Like `submit`, but the runs wait in the queue instead of being supervised by the caller.
std::vector<RunId> submit_to_queue(const Workspace& workspace, const Grid& grid,
                                   const Progress& progress = {});
/// Queues the run to resume from its checkpoint.
void resume_in_queue(const Workspace& workspace, const RunRecord& run);
/// Queues a new run with the same configuration and annotations, which trains from the start.
RunId retry_in_queue(const Workspace& workspace, const RunRecord& run);

/// Generates the demo's graph if need be, and returns the demo's settings, overridden by
/// `settings`.
Settings demo_settings(const Workspace& workspace, Settings settings = {},
                       const Progress& progress = {});

/// Queues a run again. `changes` may only hold parameters that may change on resume.
void submit_resume(const Workspace& workspace, const RunRecord& run, const Settings& changes);

}  // namespace edgewise
