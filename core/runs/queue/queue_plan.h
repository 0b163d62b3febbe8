#pragma once

#include "core/machine/topology.h"
#include "core/runs/workspace/queue.h"

// Which waiting runs may start now, and on what. Nothing here touches the machine or the disk.
namespace edgewise {

struct QueueMachine {
    Topology topology;
    std::int64_t gpus = 0;
    std::int64_t memory_bytes = 0;

    static QueueMachine detect();
};

struct QueueDecision {
    RunId run = 0;
    /// Empty if the run must wait.
    std::optional<Allotment> allotment;
    std::string reason_to_wait = {};
};

/// One decision for each waiting run. No two runs get the same core or GPU, and none overtakes
/// another, so a large run is never starved by small ones.
std::vector<QueueDecision> plan_queue(std::span<const RunRecord> runs, const QueueStatus& status,
                                      const QueueMachine& machine);

/// Such as "GPU 1, CPU 0-3". Empty for a run that the queue has not started.
std::string allotment_text(const Allotment& allotment);

}  // namespace edgewise
