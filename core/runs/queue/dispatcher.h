#pragma once

#include <chrono>

#include "core/base/lock_file.h"
#include "core/runs/queue/queue_plan.h"

namespace edgewise {

/// Starts waiting runs, each under a supervisor process of its own. One process at a time does
/// this for a workspace. All its state is stored, so any other can take over when it dies.
class Dispatcher {
public:
    explicit Dispatcher(const Workspace& workspace);

    /// Starts what fits now. False if another process serves the queue.
    bool start_what_fits();

private:
    void start(RunId id, const Allotment& allotment) const;

    const Workspace& workspace_;
    QueueMachine machine_;
    LockFile locks_;
};

inline constexpr std::chrono::milliseconds dispatch_interval{200};

/// Dispatches until no run waits or the queue is paused, unless another process does already.
void serve_queue(const Workspace& workspace);

/// Runs `serve_queue` in a separate `edgewise` process, which outlives this one.
void serve_queue_detached(const Workspace& workspace);

}  // namespace edgewise
