#pragma once

#include <map>

#include "core/base/shared.h"
#include "core/experiment/settings/parameter.h"
#include "core/runs/workspace/records.h"

namespace edgewise {

/// Says where a run stands in its grid: among the runs that were queued together with it.
class GridLabels {
public:
    /// Such as "hidden=64 lr=0.01", with the fewest settings that tell the grid's runs apart. It is
    /// the model and the sampler if there is no grid. `runs` are all runs, the oldest first.
    std::string of(const RunRecord& run, std::span<const RunRecord> runs);

private:
    /// By the ID of each run in a grid that has been looked at.
    std::map<RunId, Shared<std::vector<const Parameter*>>> varied_;
    /// The number of runs and the newest one's ID when `varied_` was filled.
    std::pair<std::size_t, RunId> known_;
};

}  // namespace edgewise
