#pragma once

#include "core/runs/launch/worker_launcher.h"

namespace edgewise {

/// Trains a run in trials until its budget of them is used, and then with the best to the end.
/// After a resume the search goes on where it was. Throws if no configuration gets through.
RunState train_with_tuning(const Workspace& workspace, const DatasetInfo& dataset,
                           RunRecorder& recorder, WorkerLauncher& launcher);

}  // namespace edgewise
