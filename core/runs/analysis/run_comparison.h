#pragma once

#include "core/runs/workspace/summaries.h"

namespace edgewise {

struct Grouping {
    /// The keys of the settings to group by. With none, runs that differ only by seed and split
    /// form a group.
    std::vector<std::string> keys = {};
    /// The baseline's label, or one of its runs. If empty, the first group is the baseline.
    std::string baseline = {};

    bool operator==(const Grouping&) const = default;
};

struct ScoreDifference {
    double mean = 0;
    /// Half the width of its 95% confidence interval. Empty with fewer than two runs in a group.
    std::optional<double> margin = {};
};

/// A group's means and deviations cover only its finished runs.
struct RunGroup {
    std::string label;
    std::vector<RunRecord> runs;
    /// The style of the group's first run, unless an earlier group already has that style.
    std::int64_t style = 0;
    std::int64_t finished = 0;
    /// At each run's best validation epoch.
    Spread valid = {};
    Spread test = {};
    Spread epoch_seconds = {};
    Spread seconds = {};
    Spread peak_memory_bytes = {};
    /// Its values of the comparison's `varied_keys`, where they have an effect.
    Settings choice = {};
    /// From the baseline.
    std::optional<ScoreDifference> test_change = {};
    /// By the mean validation score, from 1 for the winner. 0 if the scores cannot be compared.
    std::int64_t rank = 0;

    const MetricEntry& metric() const { return runs.front().metric(); }
};

/// One setting, with its value in each group. The value is a dash where the setting has no effect.
struct SettingRow {
    std::string key;
    std::vector<std::string> values;
    bool differs = false;
    bool differs_within_group = false;
};

/// Six colours, and four kinds of line.
inline constexpr std::int64_t style_count = 24;

struct RunComparison {
    std::vector<RunGroup> groups;
    std::size_t baseline = 0;
    std::vector<SettingRow> settings;
    /// The fewest settings that tell the groups apart. Others that differ follow from these.
    std::vector<std::string> varied_keys;
    /// Each varied setting's share of the variation in the validation score.
    std::map<std::string, double> importance;
    /// What makes the comparison unfair.
    std::vector<std::string> warnings;

    /// Null if no group has a rank.
    const RunGroup* winner() const;
    /// Such as "accuracy", or "score" if the runs have several metrics.
    std::string score_title() const;
    /// The heading with the unit of the scores after it, if they all have the same.
    std::string with_score_unit(const std::string& heading) const;
    bool has_comparable_scores() const;
};

/// There must be a run. A search stands for its winner's runs. Throws InputError for an unknown key
/// or baseline.
RunComparison compare_runs(const Workspace& workspace, std::span<const RunRecord> chosen,
                           const Grouping& grouping = {});

/// Those groups that no other beats in both the mean test score and the mean cost, cheapest first.
/// A group is left out if its metric cannot be compared with the first group's.
std::vector<std::size_t> pareto_front(std::span<const RunGroup> groups, Spread RunGroup::* cost);

}  // namespace edgewise
