#pragma once

#include <span>
#include <vector>

#include "core/workspace/workspace.h"

// The table of runs. Whoever reads it also notices runs whose supervisor has vanished.
namespace edgewise {

/// The new runs are queued.
std::vector<RunId> create_runs(const Workspace& workspace, std::span<const Config> configs,
                               const std::string& dataset_checksum,
                               const std::string& tuned_by = {});

/// Oldest first.
std::vector<RunRecord> list_runs(const Workspace& workspace);
/// Empty if it has been deleted.
std::optional<RunRecord> look_up_run(const Workspace& workspace, RunId id);
RunRecord load_run(const Workspace& workspace, RunId id);
RunRecord find_run(const Workspace& workspace, const std::string& name_or_id);

/// Queues a run that has ended, with the configuration that it will go on with.
void requeue_run(const Workspace& workspace, const RunRecord& run);

/// From queued to running. False if it has been cancelled meanwhile.
bool claim_run(const Workspace& workspace, RunId id);

/// Stores the state and all that a supervisor learns. The stop request is left as it is.
void save_run(const Workspace& workspace, const RunRecord& run);

void save_config(const Workspace& workspace, RunId id, const Config& config);

/// A queued run is cancelled at once; a running one is told through its supervisor.
void request_stop(const Workspace& workspace, RunId id, StopRequest request);
StopRequest pending_stop_request(const Workspace& workspace, RunId id);

/// Removes a run that has ended, with its metrics and checkpoint.
void delete_run(const Workspace& workspace, const RunRecord& run);

}  // namespace edgewise
