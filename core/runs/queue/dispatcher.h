#pragma once

#include <chrono>

#include "core/base/lock_file.h"
#include "core/runs/queue/queue_plan.h"

namespace edgewise {

/// Starts waiting runs, each under a supervisor process of its own. One process at a time does
/// this for a workspace. All its state is stored, so any other can take over when it dies.
class Dispatcher {
public:
    /// Whether the runs go on or stop when this thread ends, however it does.
    enum class Runs : std::uint8_t { Outlive, StopWithIt };

    explicit Dispatcher(const Workspace& workspace, QueueMachine machine = QueueMachine::detect(),
                        Runs runs = Runs::Outlive);

    /// Starts what fits now, beside any `others` from another workspace. False if another process
    /// serves the queue.
    bool start_what_fits(std::span<const RunRecord> others = {});

private:
    void start(RunId id, const Allotment& allotment) const;

    const Workspace& workspace_;
    QueueMachine machine_;
    Runs runs_;
    LockFile locks_;
};

/// The flag of `edgewise supervise` that names the process with which it stops.
inline constexpr const char* stop_with_flag = "--stop-with";

inline constexpr std::chrono::milliseconds dispatch_interval{200};

/// Dispatches until no run waits or the queue is paused, unless another process does already.
void serve_queue(const Workspace& workspace);

/// Runs `serve_queue` in a separate `edgewise` process, which outlives this one.
void serve_queue_detached(const Workspace& workspace);

}  // namespace edgewise
