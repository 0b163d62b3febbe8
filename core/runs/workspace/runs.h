#pragma once

#include <limits>
#include <span>
#include <vector>

#include "core/runs/workspace/workspace.h"

// The table of runs. Whoever reads it also notices runs whose supervisor has vanished,
// and those that have stalled.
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
/// Each of the two above looks over all active runs, so a loop over many should use these.
std::vector<RunRecord> load_runs(const Workspace& workspace, std::span<const RunId> ids);
std::vector<RunRecord> find_runs(const Workspace& workspace,
                                 std::span<const std::string> names_or_ids);

/// A supervisor lets go of its run a moment after it has stored the end. This waits that moment.
void await_release(const Workspace& workspace, const RunRecord& run);
/// Queues a run that has ended, with the configuration that it will go on with.
void requeue_run(const Workspace& workspace, const RunRecord& run);

/// From queued to running. False if it has been cancelled meanwhile.
bool claim_run(const Workspace& workspace, RunId id);

/// Stores the state and all that a supervisor learns. The stop request is left as it is.
void save_run(const Workspace& workspace, const RunRecord& run);

void save_config(const Workspace& workspace, RunId id, const Config& config);

/// A queued run is cancelled at once; a running one is told through its supervisor.
void request_stop(const Workspace& workspace, RunId id, StopRequest request);
/// The same for several, of which none may have ended.
void stop_runs(const Workspace& workspace, std::span<const RunRecord> runs, StopRequest request);
StopRequest pending_stop_request(const Workspace& workspace, RunId id);

/// How far a reader of the table has come. A new one has seen nothing.
struct RunCursor {
    std::int64_t revision = 0;
    /// The runs before this one have not been read yet.
    RunId oldest = std::numeric_limits<RunId>::max();

    bool is_complete() const { return oldest == 0; }
};

struct RunChanges {
    /// New or changed, oldest first.
    std::vector<RunRecord> runs;
    /// If any run has been deleted, all that remain.
    std::optional<std::vector<RunId>> remaining;

    bool empty() const { return runs.empty() && !remaining; }
};

/// What has changed since the cursor was there, and the next `limit` runs of those that it has not
/// seen, from the newest backwards.
RunChanges read_run_changes(const Workspace& workspace, RunCursor& cursor, std::int64_t limit);
/// `runs` are, and stay, oldest first.
void apply_run_changes(RunChanges changes, std::vector<RunRecord>& runs);

}  // namespace edgewise
