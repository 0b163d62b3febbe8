#pragma once

#include <functional>
#include <span>

#include "core/runs/workspace/history.h"

namespace edgewise {

struct RunObserver {
    /// Called several times a second, and only with what is already stored.
    std::function<void(const RunRecord& run, const History& news)> on_progress;
    /// Polled several times a second. Any answer but None stops all of the supervised runs.
    std::function<StopRequest()> interruption;

    StopRequest stop_request() const { return interruption ? interruption() : StopRequest::None; }
};

class RunRecorder;
class WorkerLauncher;

/// What a supervisor does with a run that it has claimed. It returns the state that the run ends
/// in.
using RunWork = RunState (*)(const Workspace&, RunRecorder&, WorkerLauncher&);
RunState train_run(const Workspace& workspace, RunRecorder& recorder, WorkerLauncher& launcher);

/// Trains queued runs one after another, and returns those that have not been deleted meanwhile. A
/// failure is recorded in its run rather than thrown, and cancels those that follow.
std::vector<RunRecord> supervise(const Workspace& workspace, std::span<const RunId> runs,
                                 const RunObserver& observer = {}, RunWork work = train_run);

}  // namespace edgewise
