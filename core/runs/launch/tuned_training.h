#pragma once

#include "core/runs/launch/worker_launcher.h"

namespace edgewise {

/// Trains a run in trials until the budget of trials is used, and then to the end with the best
/// configuration. After a resume the search goes on where it was. Throws if every configuration
/// fails.
RunState train_with_tuning(const Workspace& workspace, const DatasetInfo& dataset,
                           RunRecorder& recorder, WorkerLauncher& launcher);

}  // namespace edgewise
