#pragma once

#include <span>

#include "core/runs/workspace/bench_records.h"
#include "core/runs/workspace/workspace.h"

// The table of benchmark results, which never change once they are stored.
namespace edgewise {

/// Gives each result its `id`. One whose `uid` is already there is not stored again. Returns how
/// many were new.
std::int64_t store_results(const Workspace& workspace, std::span<BenchResult> results);

/// In the order in which they were stored.
std::vector<BenchResult> list_results(const Workspace& workspace);

/// A cheap value that changes whenever `list_results` would.
std::pair<std::int64_t, std::int64_t> results_stamp(const Workspace& workspace);

/// Deletes all of the results or, if one does not exist, none.
void delete_results(const Workspace& workspace, std::span<const std::int64_t> ids);

}  // namespace edgewise
