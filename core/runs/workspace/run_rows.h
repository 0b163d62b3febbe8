#pragma once

#include "core/runs/workspace/sql.h"
#include "core/runs/workspace/workspace.h"

// Internal helpers for reading the table of runs.
namespace edgewise::sql {

inline const char* const is_active = "state IN ('queued', 'running', 'stalled')";

/// Marks the runs whose supervisor has vanished as lost, and overdue ones as stalled.
void notice_dead_runs(const Workspace& workspace);

/// "SELECT … FROM runs WHERE ", for `read_runs`.
std::string run_selection();
std::vector<RunRecord> read_runs(SQLite::Statement rows);

/// Leaves out those in the trash. `condition` may end in an order and a limit.
template <typename... Values>
std::vector<RunRecord> select_runs(const Workspace& workspace, const std::string& condition,
                                   const Values&... values) {
    notice_dead_runs(workspace);
    return read_runs(query(workspace.database(),
                           run_selection() + "deleted IS NULL AND " + condition, values...));
}

InputError still_active(const RunRecord& run);

}  // namespace edgewise::sql
