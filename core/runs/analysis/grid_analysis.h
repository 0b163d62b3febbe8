#pragma once

#include "core/runs/analysis/run_comparison.h"

// What a comparison says about its groups' scores: which is best, by how much, and why.
namespace edgewise {

/// The group's mean test score minus the baseline's. Empty unless both have one, of one metric.
/// Runs are paired if both groups have the same seeds and splits, and otherwise the interval is
/// Welch's.
std::optional<ScoreDifference> test_difference(const RunGroup& group, const RunGroup& baseline);

/// Ranks the groups by their mean validation score, and weighs the settings that vary.
void analyse_scores(RunComparison& comparison);

/// Mean validation scores for the values of two settings, over the other settings' values.
struct HeatMap {
    std::string row_key;
    std::string column_key;
    std::vector<std::string> rows = {};
    std::vector<std::string> columns = {};
    /// By row and column. Empty where no group has that combination and a score.
    std::vector<std::vector<std::optional<double>>> scores = {};
};

/// Without keys, it takes the two most important settings, and is empty if fewer vary. Throws
/// InputError for keys that are not two of the varied settings.
std::optional<HeatMap> heat_map(const RunComparison& comparison,
                                std::vector<std::string> keys = {});

}  // namespace edgewise
