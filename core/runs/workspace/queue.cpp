#include "core/runs/workspace/queue.h"

#include <algorithm>

#include "core/base/lock_file.h"
#include "core/base/stopwatch.h"
#include "core/runs/workspace/run_rows.h"
#include "core/runs/workspace/runs.h"

namespace edgewise {

QueueStatus queue_status(const Workspace& workspace) {
    QueueStatus status;
    auto row = sql::query(workspace.database(), "SELECT paused, side_by_side FROM queue");
    row.executeStep();
    sql::read_row(row, status.is_paused, status.side_by_side);
    status.is_served = LockFile::is_held(workspace.lock_file(), queue_lock_number);
    return status;
}

void pause_queue(const Workspace& workspace, bool paused) {
    sql::execute(workspace.database(), "UPDATE queue SET paused = ?", paused ? 1 : 0);
}

void halt_queue(const Workspace& workspace, StopRequest request) {
    pause_queue(workspace, true);
    for (const auto& run : head_of_queue(workspace, 0)) {
        if (run.queue_place > 0) request_stop(workspace, run.id, request);
    }
}

void set_side_by_side(const Workspace& workspace, std::int64_t runs) {
    if (runs < 1) throw InputError(tr("--jobs must be 1 or more."));
    sql::execute(workspace.database(), "UPDATE queue SET side_by_side = ?", runs);
}

void enqueue_runs(const Workspace& workspace, std::span<const RunId> runs,
                  std::int64_t expected_memory_bytes) {
    sql::WriteTransaction transaction(workspace.database());
    for (const RunId id : runs) {
        sql::execute(workspace.database(),
                     "UPDATE runs SET waiting = 1, expected_memory_bytes = ?, queue_place = "
                     "1 + (SELECT ifnull(max(queue_place), 0) FROM runs WHERE queue_place > 0) "
                     "WHERE id = ? AND state = 'queued'",
                     expected_memory_bytes, id);
    }
    transaction.commit();
}

std::vector<RunRecord> list_queue(const Workspace& workspace) {
    return sql::select_runs(
        workspace, "(queue_place > 0 OR " + to_text(sql::is_active) + ") ORDER BY queue_place, id");
}

std::int64_t count_waiting_runs(const Workspace& workspace) {
    return workspace.database()
        .execAndGet("SELECT count(*) FROM runs WHERE state = 'queued' AND waiting")
        .getInt64();
}

std::vector<RunRecord> head_of_queue(const Workspace& workspace, std::int64_t waiting) {
    return sql::select_runs(workspace,
                            to_text(sql::is_active) +
                                " AND (NOT waiting OR id IN (SELECT id FROM runs WHERE state = "
                                "'queued' AND waiting ORDER BY queue_place LIMIT ?))",
                            waiting);
}

void move_in_queue(const Workspace& workspace, std::span<const RunRecord> runs,
                   std::int64_t position) {
    auto& database = workspace.database();
    sql::WriteTransaction transaction(database);
    std::vector<RunId> order;
    std::vector<std::int64_t> places;
    for (auto rows = sql::query(database,
                                "SELECT id, queue_place FROM runs "
                                "WHERE state = 'queued' AND waiting ORDER BY queue_place");
         rows.executeStep();)
        sql::read_row(rows, order.emplace_back(), places.emplace_back());
    for (const auto& run : runs) {
        if (std::erase(order, run.id) == 0)
            throw InputError(tr("Run %1 is not waiting in the queue.", run.name));
    }
    const auto moved = ids_of(runs);
    order.insert(order.begin() + std::clamp<std::int64_t>(position, 0, std::ssize(order)),
                 moved.begin(), moved.end());
    for (std::size_t i = 0; i < order.size(); ++i) {
        sql::execute(database,
                     "UPDATE runs SET queue_place = ?1 WHERE id = ?2 AND queue_place != ?1",
                     places[i], order[i]);
    }
    transaction.commit();
}

bool allot_run(const Workspace& workspace, RunId id, const Allotment& allotment) {
    // Take the write lock first, so that waiting for it does not use up the supervisor's start-up
    // time.
    sql::WriteTransaction transaction(workspace.database());
    const int changed = sql::execute(
        workspace.database(),
        "UPDATE runs SET waiting = 0, queued = ?, cpus = ?, gpus = ? "
        "WHERE id = ? AND state = 'queued' AND waiting AND NOT (SELECT paused FROM queue)",
        unix_seconds(), number_list_text(allotment.cpus), number_list_text(allotment.gpus), id);
    transaction.commit();
    return changed == 1;
}

void clear_ended_runs(const Workspace& workspace) {
    sql::execute(
        workspace.database(),
        "UPDATE runs SET queue_place = 0 WHERE queue_place > 0 AND NOT " + to_text(sql::is_active));
}

}  // namespace edgewise
