#pragma once

#include <limits>
#include <span>
#include <vector>

#include "core/runs/workspace/workspace.h"

// The table of runs. Every read also detects runs that have stalled or lost their supervisor.
namespace edgewise {

/// The new runs are queued.
std::vector<RunId> create_runs(const Workspace& workspace, std::span<const Config> configs,
                               const std::string& dataset_checksum,
                               const std::string& tuned_by = {});

/// Oldest first.
std::vector<RunRecord> list_runs(const Workspace& workspace);
/// Those outside the queue first, and then in the queue's order.
std::vector<RunRecord> active_runs(const Workspace& workspace);
/// Empty if it has been deleted.
std::optional<RunRecord> look_up_run(const Workspace& workspace, RunId id);
RunRecord load_run(const Workspace& workspace, RunId id);
RunRecord find_run(const Workspace& workspace, const std::string& name_or_id);
/// `load_run` and `find_run` each check all active runs, so use these instead of a loop.
std::vector<RunRecord> load_runs(const Workspace& workspace, std::span<const RunId> ids);
std::vector<RunRecord> find_runs(const Workspace& workspace,
                                 std::span<const std::string> names_or_ids);

/// Waits for the supervisor to release the run's lock, which happens just after it stores the end.
void await_release(const Workspace& workspace, const RunRecord& run);
/// Queues a run that has ended, with the configuration that it will go on with.
void requeue_run(const Workspace& workspace, const RunRecord& run);

/// Changes a queued run to running. False if it has been cancelled meanwhile.
bool claim_run(const Workspace& workspace, RunId id);

/// Stores the run's state, progress and scores. The stop request is left as it is.
void save_run(const Workspace& workspace, const RunRecord& run);

void save_config(const Workspace& workspace, RunId id, const Config& config);

/// A queued run is cancelled at once; a running one is told through its supervisor.
void request_stop(const Workspace& workspace, RunId id, StopRequest request);
/// Calls `request_stop` for several runs. Throws if any of them has ended.
void stop_runs(const Workspace& workspace, std::span<const RunRecord> runs, StopRequest request);
StopRequest pending_stop_request(const Workspace& workspace, RunId id);

/// A reader's position in the table of runs. A new cursor has seen nothing.
struct RunCursor {
    std::int64_t revision = 0;
    /// The runs before this one have not been read yet.
    RunId oldest = std::numeric_limits<RunId>::max();

    bool is_complete() const { return oldest == 0; }
};

struct RunChanges {
    /// New or changed, oldest first.
    std::vector<RunRecord> runs;
    /// If any run has been deleted, the IDs of all remaining runs.
    std::optional<std::vector<RunId>> remaining;

    bool empty() const { return runs.empty() && !remaining; }
};

/// The changes since the cursor's last read, and the next `limit` runs that it has not seen, from
/// the newest backwards.
RunChanges read_run_changes(const Workspace& workspace, RunCursor& cursor, std::int64_t limit);
/// `runs` must be sorted oldest first, and stay so.
void apply_run_changes(RunChanges changes, std::vector<RunRecord>& runs);

}  // namespace edgewise
