#pragma once

#include <span>

#include "core/runs/workspace/workspace.h"

// The stored queue. Every window and command on a workspace shares it.
namespace edgewise {

inline constexpr std::int64_t queue_lock_number = 0;

struct QueueStatus {
    /// Runs that have started go on, and no others start.
    bool is_paused = false;
    /// Runs that leave their cores on auto each get this share of the machine.
    std::int64_t side_by_side = 1;
    /// Whether some process starts the waiting runs.
    bool is_served = false;

    bool operator==(const QueueStatus&) const = default;
};

QueueStatus queue_status(const Workspace& workspace);
void pause_queue(const Workspace& workspace, bool paused);
/// Pauses it, and stops the runs that it has started.
void halt_queue(const Workspace& workspace, StopRequest request);
void set_side_by_side(const Workspace& workspace, std::int64_t runs);

/// Puts queued runs that have no supervisor at the end.
void enqueue_runs(const Workspace& workspace, std::span<const RunId> runs,
                  std::int64_t expected_memory_bytes);

/// The queue's runs in its order, after those that commands of their own are training.
std::vector<RunRecord> list_queue(const Workspace& workspace);

std::int64_t count_waiting_runs(const Workspace& workspace);
/// The active runs that do not wait, and the first of those that do.
std::vector<RunRecord> head_of_queue(const Workspace& workspace, std::int64_t waiting);

/// Puts waiting runs behind this many of the others that wait.
void move_in_queue(const Workspace& workspace, std::span<const RunRecord> runs,
                   std::int64_t position);

/// From waiting to being handed to a supervisor. False if it was cancelled, or the queue paused.
bool allot_run(const Workspace& workspace, RunId id, const Allotment& allotment);

/// Runs that have ended leave the queue's list.
void clear_ended_runs(const Workspace& workspace);

}  // namespace edgewise
