#pragma once

#include <functional>
#include <span>

#include "core/runs/workspace/workspace.h"

// Tags, notes and styles; deleting runs, and taking that back.
namespace edgewise {

inline constexpr double days_in_trash = 7;

/// From "baseline, paper": sorted, and each once.
std::vector<std::string> parse_tags(std::string_view text);

/// Reads a run's annotations, lets `change` edit them, and stores them, all in one transaction.
void annotate_runs(const Workspace& workspace, std::span<const RunId> runs,
                   const std::function<void(RunId, Annotations&)>& change);

/// Hides runs that have ended: all of them, or none. What has lain in the trash for its time is
/// then deleted.
void trash_runs(const Workspace& workspace, std::span<const RunRecord> runs);
/// Oldest first.
std::vector<RunRecord> list_trash(const Workspace& workspace);
void restore_runs(const Workspace& workspace, std::span<const RunId> runs);
/// Deletes for good what has been there for this long, and returns how many runs that were.
std::int64_t empty_trash(const Workspace& workspace, double days = 0);

/// Removes a run that has ended for good, with its metrics and checkpoint.
void delete_run(const Workspace& workspace, const RunRecord& run);

}  // namespace edgewise
