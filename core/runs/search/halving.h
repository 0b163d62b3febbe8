#pragma once

#include "core/runs/workspace/searches.h"

// Asynchronous successive halving (Li and others, 2020): at each rung, the best third go on.
namespace edgewise {

struct PausedTrial {
    std::int64_t trial = 0;
    std::size_t rung = 0;
    /// The number of trials that are better at that rung, over the number that may go on.
    double standing = 0;

    bool may_go_on() const { return standing < 1; }
};

/// The paused trials that have a score, the most promising first.
std::vector<PausedTrial> paused_trials(std::span<const SearchTrial> trials,
                                       const MetricEntry& metric);

/// The numbers of the trials that have a score, the best first.
std::vector<std::int64_t> best_trials(std::span<const SearchTrial> trials,
                                      const MetricEntry& metric);

}  // namespace edgewise
