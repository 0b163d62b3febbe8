#pragma once

#include <functional>
#include <span>

#include "core/runs/workspace/workspace.h"

// Tags, notes and styles, and deleting and restoring runs.
namespace edgewise {

inline constexpr double days_in_trash = 7;

/// Parses text such as "baseline, paper" into sorted, distinct tags.
std::vector<std::string> parse_tags(std::string_view text);

/// Reads a run's annotations, lets `change` edit them, and stores them, all in one transaction.
void annotate_runs(const Workspace& workspace, std::span<const RunId> runs,
                   const std::function<void(RunId, Annotations&)>& change);

/// Moves runs that have ended to the trash: all of them, or none. It also deletes runs that have
/// been in the trash for `days_in_trash`.
void trash_runs(const Workspace& workspace, std::span<const RunRecord> runs);
/// Oldest first.
std::vector<RunRecord> list_trash(const Workspace& workspace);
void restore_runs(const Workspace& workspace, std::span<const RunId> runs);
/// Permanently deletes runs that have been in the trash for `days`, and returns their number.
std::int64_t empty_trash(const Workspace& workspace, double days = 0);

/// Permanently deletes a run that has ended, with its metrics and checkpoint.
void delete_run(const Workspace& workspace, const RunRecord& run);

}  // namespace edgewise
