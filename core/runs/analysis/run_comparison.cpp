#include "core/runs/analysis/run_comparison.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/json.h"
#include "core/experiment/catalogue/own_model.h"
#include "core/experiment/settings/description.h"
#include "core/experiment/settings/model_arguments.h"
#include "core/experiment/settings/parameter.h"
#include "core/machine/hardware.h"
#include "core/runs/analysis/grid_analysis.h"
#include "core/runs/workspace/curves.h"
#include "core/runs/workspace/searches.h"

namespace edgewise {
namespace {

constexpr const char* no_effect = "–";
constexpr std::size_t most_keys_in_label = 3;

/// These settings only repeat an experiment or record how it was set up.
bool is_incidental(std::string_view key) {
    return is_one_of(key, {"task", "seed", "seeds", "split", "splits", "split_seed", "preset",
                           "stop_after", "checkpoint_seconds", "use_tuned"});
}

std::string effective_value(const Parameter& entry, const RunRecord& run) {
    return entry.matters_in(run.config) ? entry.text(run.config) : no_effect;
}

/// Returns the values in the order of their first appearance.
template <typename Read>
std::vector<std::string> distinct_values(std::span<const RunRecord> runs, const Read& read) {
    std::vector<std::string> values;
    for (std::set<std::string> seen; const auto& run : runs) {
        auto value = read(run);
        if (seen.insert(value).second) values.push_back(std::move(value));
    }
    return values;
}

/// Every parameter, with one for each keyword that the runs give to a user's model.
std::vector<const Parameter*> parameters_of(std::span<const RunRecord> runs) {
    std::set<std::string> keys;
    for (const auto& entry : parameters()) keys.insert(entry.key);
    keys.erase(arguments_key);
    for (const auto& run : runs) {
        for (const auto& [name, value] : run.config.arguments)
            keys.insert(to_text(argument_prefix) + name);
    }
    return parameters_in(keys);
}

std::vector<const Parameter*> grouping_keys(const Grouping& grouping,
                                            std::span<const Parameter* const> all) {
    std::vector<const Parameter*> keys;
    for (const auto& key : grouping.keys) {
        const auto* entry = find_parameter(key);
        keys.push_back(entry != nullptr ? entry : &parameter(key));
    }
    for (const auto* entry : all) {
        if (grouping.keys.empty() && !is_incidental(entry->key)) keys.push_back(entry);
    }
    return keys;
}

std::vector<RunGroup> form_groups(std::span<const RunRecord> runs,
                                  std::span<const Parameter* const> keys) {
    std::vector<RunGroup> groups;
    std::map<std::vector<std::string>, std::size_t> places;
    for (const auto& run : runs) {
        std::vector<std::string> values;
        for (const auto* entry : keys) values.push_back(effective_value(*entry, run));
        const auto [place, is_new] = places.try_emplace(values, groups.size());
        if (is_new) groups.emplace_back();
        groups[place->second].runs.push_back(run);
    }
    return groups;
}

/// Labels the groups with the fewest keys, taken in order, that tell them apart, and returns those.
std::vector<std::string> label_groups(std::vector<RunGroup>& groups,
                                      std::span<const Parameter* const> keys) {
    std::vector<std::string> telling;
    std::vector<std::vector<std::string>> parts(groups.size());
    std::size_t told_apart = 1;
    for (const auto* entry : keys) {
        auto longer = parts;
        for (std::size_t i = 0; i < groups.size(); ++i) {
            const auto value = effective_value(*entry, groups[i].runs.front());
            const bool names_itself =
                is_one_of(entry->key, {"dataset", "model", "sampler", "variant"});
            if (value != no_effect)
                longer[i].push_back(names_itself ? value : entry->key + "=" + value);
        }
        const auto distinct = std::set(longer.begin(), longer.end()).size();
        if (distinct <= told_apart) continue;
        told_apart = distinct;
        parts = longer;
        telling.push_back(entry->key);
        for (auto& group : groups) {
            if (auto value = effective_value(*entry, group.runs.front()); value != no_effect)
                group.choice[entry->key] = std::move(value);
        }
    }
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const auto& first = groups[i].runs.front();
        groups[i].label = join(parts[i], " ");
        if (parts[i].empty() || parts[i].size() > most_keys_in_label) groups[i].label = first.name;
    }
    if (groups.size() == 1 && groups[0].runs.size() > 1)
        groups[0].label = short_model_name(groups[0].runs[0].config);
    return telling;
}

void summarise(const Workspace& workspace, RunGroup& group) {
    std::vector<double> epochs;
    std::vector<double> seconds;
    std::vector<double> memory;
    for (const auto& run : group.runs) {
        if (run.state != RunState::Finished) continue;
        if (const auto mean = mean_epoch_seconds(workspace, run.id)) epochs.push_back(*mean);
        seconds.push_back(run.seconds);
        memory.push_back(double(run.peak_memory_bytes));
    }
    group.finished = std::ssize(seconds);
    // Scores in different units cannot be averaged.
    if (std::ranges::all_of(group.runs, [&](const RunRecord& run) {
            return run.metric().is_comparable_to(group.metric());
        })) {
        group.valid = score_spread(group.runs, &Scores::valid);
        group.test = score_spread(group.runs, &Scores::test);
    }
    group.epoch_seconds = spread_of(epochs);
    group.seconds = spread_of(seconds);
    group.peak_memory_bytes = spread_of(memory);
}

void choose_styles(std::vector<RunGroup>& groups) {
    std::set<std::int64_t> taken;
    for (auto& group : groups) {
        if (std::ssize(taken) == style_count) taken.clear();
        group.style = group.runs.front().annotations.style % style_count;
        while (!taken.insert(group.style).second) group.style = (group.style + 1) % style_count;
    }
}

std::vector<SettingRow> setting_rows(std::span<const RunGroup> groups,
                                     std::span<const Parameter* const> all) {
    std::vector<SettingRow> rows;
    for (const auto* entry : all) {
        SettingRow row{entry->key, {}};
        for (const auto& group : groups) {
            const auto values = distinct_values(
                group.runs, [&](auto& run) { return effective_value(*entry, run); });
            row.values.push_back(join(values, " / "));
            row.differs_within_group = row.differs_within_group || values.size() > 1;
        }
        row.differs = std::ranges::count(row.values, row.values.front()) != std::ssize(groups);
        if (row.differs || row.values.front() != no_effect) rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<std::string> provenance_warnings(std::span<const RunRecord> runs) {
    std::vector<std::string> warnings;
    const auto differing = [&](const auto& read) {
        auto values = distinct_values(runs, read);
        std::erase(values, "");
        return values.size() > 1 ? join(values, "; ") : "";
    };
    const auto hardware = differing([](const RunRecord& run) {
        const auto json = Json::parse(run.hardware);
        if (json.empty()) return std::string();
        const auto machine = json.get<Hardware>();
        return machine.summary() + (machine.gpus.empty() ? "" : ", " + join(machine.gpus));
    });
    if (!hardware.empty()) warnings.push_back(tr("The hardware differs: %1.", hardware));
    const auto builds = differing(version_text);
    if (!builds.empty()) warnings.push_back(tr("The builds differ: %1.", builds));
    if (!differing([](const RunRecord& run) { return run.dataset_checksum; }).empty()) {
        warnings.push_back(
            tr("The datasets' checksums differ: %1.", differing([](const RunRecord& run) {
                   return run.config.dataset + " " + run.dataset_checksum.substr(0, 8);
               })));
    }
    const auto metrics = differing([](const RunRecord& run) { return run.metric().title; });
    if (!metrics.empty()) warnings.push_back(tr("The metrics differ: %1.", metrics));
    return warnings;
}

void add_grouping_warnings(RunComparison& comparison, std::span<const Parameter* const> all) {
    std::set<std::string> mixed;
    std::int64_t unfinished = 0;
    std::vector<std::string> repeating;
    for (const auto& group : comparison.groups) {
        unfinished += std::ssize(group.runs) - group.finished;
        for (const auto* entry : all) {
            const auto read = [&](auto& run) { return effective_value(*entry, run); };
            if (!is_incidental(entry->key) && distinct_values(group.runs, read).size() > 1)
                mixed.insert(entry->key);
        }
        std::set<std::pair<std::int64_t, std::int64_t>> seeds;
        for (const auto& run : group.runs) {
            if (run.state == RunState::Finished) seeds.emplace(run.config.seed, run.config.split);
        }
        if (std::ssize(seeds) < group.finished) repeating.push_back(group.label);
    }
    auto& warnings = comparison.warnings;
    if (!mixed.empty()) {
        warnings.push_back(tr("Runs within a group differ in: %1.", join(mixed)));
    } else if (!repeating.empty()) {
        warnings.push_back(
            tr("A seed is repeated, which understates the spread, in: %1.", join(repeating)));
    }
    if (unfinished > 0)
        warnings.push_back(
            tr("Runs that have not finished, and are not in the table: %1.", unfinished));
}

std::size_t find_baseline(std::span<const RunGroup> groups, const std::string& name) {
    const auto found = std::ranges::find_if(groups, [&](const RunGroup& group) {
        return name.empty() || group.label == name ||
               std::ranges::any_of(group.runs, [&](const auto& run) {
                   // A winner's runs are tagged with their search's name.
                   return run.name == name || to_text(run.id) == name ||
                          (name.starts_with("search-") &&
                           std::ranges::count(run.annotations.tags, name) > 0);
               });
    });
    if (found != groups.end()) return found - groups.begin();
    throw InputError(tr("The baseline '%1' is none of the compared groups or runs.", name));
}

}  // namespace

const RunGroup* RunComparison::winner() const {
    const auto found = std::ranges::find(groups, 1, &RunGroup::rank);
    return found == groups.end() ? nullptr : &*found;
}

std::string RunComparison::score_title() const {
    std::set<std::string> metrics;
    for (const auto& group : groups) {
        for (const auto& run : group.runs) metrics.insert(run.config.metric);
    }
    return metrics.size() == 1 ? metric_entry(*metrics.begin()).title : tr("score");
}

bool RunComparison::has_comparable_scores() const {
    return std::ranges::all_of(groups, [&](const RunGroup& group) {
        return group.metric().is_comparable_to(groups.front().metric());
    });
}

std::string RunComparison::with_score_unit(const std::string& heading) const {
    return !groups.empty() && has_comparable_scores() ? groups.front().metric().with_unit(heading)
                                                      : heading;
}

RunComparison compare_runs(const Workspace& workspace, std::span<const RunRecord> chosen,
                           const Grouping& grouping) {
    const auto runs = with_winners_for_searches(workspace, chosen);
    const auto all = parameters_of(runs);
    const auto keys = grouping_keys(grouping, all);
    RunComparison comparison;
    auto& groups = comparison.groups = form_groups(runs, keys);
    comparison.varied_keys = label_groups(groups, keys);
    choose_styles(groups);
    for (auto& group : groups) summarise(workspace, group);
    comparison.baseline = find_baseline(groups, grouping.baseline);
    analyse_scores(comparison);
    comparison.settings = setting_rows(groups, all);
    comparison.warnings = provenance_warnings(runs);
    add_grouping_warnings(comparison, all);
    return comparison;
}

std::vector<std::size_t> pareto_front(std::span<const RunGroup> groups, Spread RunGroup::* cost) {
    std::vector<std::tuple<double, double, std::size_t>> candidates;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const auto price = (groups[i].*cost).mean;
        const auto& metric = groups[i].metric();
        const auto score = metric.signed_score(groups[i].test.mean);
        if (price && score && metric.is_comparable_to(groups.front().metric()))
            candidates.emplace_back(*price, -*score, i);
    }
    std::ranges::sort(candidates);
    std::vector<std::size_t> front;
    std::pair<double, double> last{0, INFINITY};
    for (const auto& [price, negated_score, group] : candidates) {
        if (negated_score >= last.second && std::pair(price, negated_score) != last) continue;
        last = {price, negated_score};
        front.push_back(group);
    }
    return front;
}

}  // namespace edgewise
