#pragma once

#include <span>

#include "core/runs/workspace/workspace.h"

// The stored queue. Every window and command on a workspace shares it.
namespace edgewise {

inline constexpr std::int64_t queue_lock_number = 0;

struct QueueStatus {
    /// While paused, runs that have started go on, and no others start.
    bool is_paused = false;
    /// How many runs share the machine, if they leave their cores on auto.
    std::int64_t side_by_side = 1;
    /// Whether some process is dispatching the waiting runs.
    bool is_served = false;

    bool operator==(const QueueStatus&) const = default;
};

QueueStatus queue_status(const Workspace& workspace);
void pause_queue(const Workspace& workspace, bool paused);
/// Pauses the queue, and stops the runs that it has started.
void halt_queue(const Workspace& workspace, StopRequest request);
void set_side_by_side(const Workspace& workspace, std::int64_t runs);

/// Appends queued runs that have no supervisor to the queue.
void enqueue_runs(const Workspace& workspace, std::span<const RunId> runs,
                  std::int64_t expected_memory_bytes);

/// The runs that were started outside the queue, and then the queue's runs in order.
std::vector<RunRecord> list_queue(const Workspace& workspace);

std::int64_t count_waiting_runs(const Workspace& workspace);
/// The active runs that are not waiting, and the first `waiting` runs of those that are.
std::vector<RunRecord> head_of_queue(const Workspace& workspace, std::int64_t waiting);

/// Moves waiting runs so that `position` other waiting runs come before them.
void move_in_queue(const Workspace& workspace, std::span<const RunRecord> runs,
                   std::int64_t position);

/// Marks a waiting run as handed to a supervisor. False if it was cancelled or the queue is paused.
bool allot_run(const Workspace& workspace, RunId id, const Allotment& allotment);

/// Removes the runs that have ended from the queue's list.
void clear_ended_runs(const Workspace& workspace);

}  // namespace edgewise
