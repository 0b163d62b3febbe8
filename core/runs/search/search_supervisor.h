#pragma once

#include "core/runs/launch/supervisor.h"

namespace edgewise {

/// The work for `supervise` that carries out a search, and trains any other run.
RunState search_or_train(const Workspace& workspace, RunRecorder& recorder,
                         WorkerLauncher& launcher);

}  // namespace edgewise
