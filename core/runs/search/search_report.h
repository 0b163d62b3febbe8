#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/runs/analysis/text_table.h"
#include "core/runs/workspace/searches.h"

namespace edgewise {

/// What `train --json` prints for the winner's runs, and the search itself under "search". Without
/// a winner, the search's own row takes the runs' place.
nlohmann::json search_json(const Workspace& workspace, const RunRecord& run);

/// The search, with the trials that it was stopped in the middle of as paused ones.
SearchRecord as_reported(SearchRecord search, const RunRecord& run);

/// All trials, best first, with the most important settings.
TextTable trials_table(const SearchRecord& search, const MetricEntry& metric);
/// The finalists' validation scores, best first, with the settings in which they differ.
TextTable finalists_table(const SearchRecord& search, const MetricEntry& metric);

/// Such as "57 trials: 12 finished, 43 stopped early, 2 failed".
std::string count_trials(const SearchRecord& search);

}  // namespace edgewise
