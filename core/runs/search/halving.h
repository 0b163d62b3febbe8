#pragma once

#include "core/runs/workspace/searches.h"

// Asynchronous successive halving (Li and others, 2020): at each rung, the best third go on. Good
// proposals would nearly all be among the best third so far, so no more than a third of a rung's
// paused trials go on, apart from any that is the best of all.
namespace edgewise {

struct PausedTrial {
    std::int64_t trial = 0;
    /// The number of trials that are better at its rung, over the number that may go on.
    double standing = 0;
    bool may_go_on = false;
};

/// The paused trials that have a score, the most promising first.
std::vector<PausedTrial> paused_trials(std::span<const SearchTrial> trials,
                                       const MetricEntry& metric);

/// The numbers of the trials that have a score, the best first.
std::vector<std::int64_t> best_trials(std::span<const SearchTrial> trials,
                                      const MetricEntry& metric);

}  // namespace edgewise
