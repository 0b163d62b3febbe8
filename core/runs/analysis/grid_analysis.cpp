#include "core/runs/analysis/grid_analysis.h"

#include <algorithm>
#include <set>

#include "core/runs/analysis/bands.h"
#include "core/runs/analysis/importance.h"

namespace edgewise {
namespace {

bool all_have_metric(const RunGroup& group, const std::string& metric) {
    return std::ranges::all_of(group.runs,
                               [&](const RunRecord& run) { return run.config.metric == metric; });
}

/// The test scores by seed and split. Empty if a pair of those is repeated.
std::map<std::array<std::int64_t, 3>, double> scores_by_seed(const RunGroup& group) {
    std::map<std::array<std::int64_t, 3>, double> scores;
    for (const auto& run : group.runs) {
        const auto& config = run.config;
        if (run.state == RunState::Finished && run.best.test &&
            !scores
                 .emplace(std::array{config.seed, config.split, config.seed_of_split()},
                          *run.best.test)
                 .second)
            return {};
    }
    return scores;
}

/// Empty unless the groups have the same seeds and splits.
Spread paired_differences(const RunGroup& group, const RunGroup& baseline) {
    const auto own = scores_by_seed(group);
    const auto other = scores_by_seed(baseline);
    std::vector<double> differences;
    for (const auto& [seed, score] : own) {
        if (own.size() != other.size() || !other.contains(seed)) return {};
        differences.push_back(score - other.at(seed));
    }
    return spread_of(differences);
}

std::optional<double> welch_margin(const Spread& one, const Spread& other) {
    if (!one.deviation || !other.deviation) return std::nullopt;
    const double own = std::pow(*one.deviation, 2) / double(one.count);
    const double others = std::pow(*other.deviation, 2) / double(other.count);
    if (own + others == 0) return 0;
    const double degrees = std::pow(own + others, 2) / (own * own / double(one.count - 1) +
                                                        others * others / double(other.count - 1));
    return student_t_95(degrees) * std::sqrt(own + others);
}

std::vector<std::string> values_of_key(const RunComparison& comparison, const std::string& key) {
    std::vector<std::string> values;
    for (std::set<std::string> seen; const auto& group : comparison.groups) {
        if (group.choice.contains(key) && seen.insert(group.choice.at(key)).second)
            values.push_back(group.choice.at(key));
    }
    return SettingRange(key, values).values();
}

}  // namespace

std::optional<ScoreDifference> test_difference(const RunGroup& group, const RunGroup& baseline) {
    const auto& metric = baseline.runs.front().config.metric;
    if (!group.test.mean || !baseline.test.mean || !all_have_metric(group, metric) ||
        !all_have_metric(baseline, metric))
        return std::nullopt;
    ScoreDifference difference{*group.test.mean - *baseline.test.mean};
    if (&group == &baseline) return difference;
    const auto paired = paired_differences(group, baseline);
    difference.margin = paired.deviation ? student_t_95(double(paired.count - 1)) *
                                               *paired.deviation / std::sqrt(double(paired.count))
                                         : welch_margin(group.test, baseline.test);
    return difference;
}

void analyse_scores(RunComparison& comparison) {
    auto& groups = comparison.groups;
    for (auto& group : groups)
        group.test_change = test_difference(group, groups[comparison.baseline]);
    const auto& first = groups.front().runs.front();
    std::vector<RunGroup*> scored;
    std::vector<ScoredSettings> rows;
    bool has_one_dataset = true;
    for (auto& group : groups) {
        if (!all_have_metric(group, first.config.metric)) return;
        for (const auto& run : group.runs)
            has_one_dataset = has_one_dataset && run.dataset_checksum == first.dataset_checksum;
        if (const auto score = first.metric().signed_score(group.valid.mean)) {
            scored.push_back(&group);
            rows.push_back({group.choice, *score});
        }
    }
    if (scored.size() < 2) return;
    comparison.importance = setting_importance(std::move(rows));
    if (!has_one_dataset) return;
    std::ranges::stable_sort(scored, std::greater(), [&](const RunGroup* group) {
        return first.metric().signed_score(group->valid.mean);
    });
    for (std::int64_t rank = 0; auto* group : scored) group->rank = ++rank;
}

std::optional<HeatMap> heat_map(const RunComparison& comparison, std::vector<std::string> keys) {
    const auto varied = by_importance(comparison.importance);
    if (keys.empty() && varied.size() < 2) return std::nullopt;
    if (keys.empty()) keys = {varied[0], varied[1]};
    for (auto& key : keys) {
        if (const auto* entry = find_parameter(key)) key = entry->key;
    }
    const auto is_varied = [&](const std::string& key) {
        return comparison.importance.contains(key);
    };
    if (keys.size() != 2 || keys[0] == keys[1] || !std::ranges::all_of(keys, is_varied)) {
        throw InputError(
            tr("A heat map needs two settings that differ between scored groups, not '%1'.",
               join(keys, ",")),
            varied.empty() ? Translatable() : tr("These differ: %1.", join(varied)));
    }
    std::map<std::pair<std::string, std::string>, std::vector<double>> cells;
    for (const auto& group : comparison.groups) {
        const auto& choice = group.choice;
        if (group.valid.mean && choice.contains(keys[0]) && choice.contains(keys[1]))
            cells[{choice.at(keys[0]), choice.at(keys[1])}].push_back(*group.valid.mean);
    }
    HeatMap map{keys[0], keys[1], values_of_key(comparison, keys[0]),
                values_of_key(comparison, keys[1])};
    for (const auto& row : map.rows) {
        auto& scores = map.scores.emplace_back();
        for (const auto& column : map.columns)
            scores.push_back(spread_of(cells[{row, column}]).mean);
    }
    return map;
}

}  // namespace edgewise
