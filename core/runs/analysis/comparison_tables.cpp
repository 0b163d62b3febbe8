#include "core/runs/analysis/comparison_tables.h"

#include <cmath>

#include "core/base/json.h"
#include "core/data/formats/table.h"

namespace edgewise {
namespace {

constexpr std::array<std::pair<const char*, Spread RunGroup::*>, 5> summarised_values{
    {{"valid", &RunGroup::valid},
     {"test", &RunGroup::test},
     {"epoch_seconds", &RunGroup::epoch_seconds},
     {"seconds", &RunGroup::seconds},
     {"peak_memory_bytes", &RunGroup::peak_memory_bytes}}};

std::string score_spread_text(const Spread& score) {
    if (!score.mean) return "–";
    return fixed(100 * *score.mean, 2) +
           (score.deviation ? " ± " + fixed(100 * *score.deviation, 2) : "");
}

std::string change_text(const Spread& value, const Spread& baseline) {
    if (!value.mean || !baseline.mean || *baseline.mean <= 0) return "–";
    const auto percent = std::llround(100 * (*value.mean / *baseline.mean - 1));
    return (percent < 0 ? "−" : "+") + to_text(std::abs(percent)) + "%";
}

/// Empty unless both groups have a test score, and it is of the same metric.
std::optional<double> test_difference(const RunGroup& group, const RunComparison& comparison) {
    const auto& baseline = comparison.groups[comparison.baseline];
    const auto has_other_metric = [&](const RunRecord& run) {
        return run.config.metric != baseline.runs.front().config.metric;
    };
    if (!group.test.mean || !baseline.test.mean ||
        std::ranges::any_of(group.runs, has_other_metric) ||
        std::ranges::any_of(baseline.runs, has_other_metric))
        return std::nullopt;
    return *group.test.mean - *baseline.test.mean;
}

std::string points_text(std::optional<double> difference) {
    if (!difference) return "–";
    const double points = std::round(10'000 * *difference) / 100;
    return (points < 0 ? "−" : "+") + fixed(std::abs(points), 2);
}

}  // namespace

TextTable summary_table(const RunComparison& comparison) {
    TextTable table{{tr("Group"), "n", tr("Valid (%)"), tr("Test (%)"), tr("Test change (points)"),
                     tr("Per epoch"), tr("Epoch time change"), tr("Time"), tr("Peak memory")}};
    const auto& baseline = comparison.groups[comparison.baseline];
    const auto duration = [](const Spread& time) {
        return time.mean ? readable_duration(*time.mean) : "–";
    };
    for (const auto& group : comparison.groups) {
        const auto memory = group.peak_memory_bytes.mean;
        table.push_back(
            {group.label, to_text(group.finished), score_spread_text(group.valid),
             score_spread_text(group.test),
             &group == &baseline ? tr("baseline") : points_text(test_difference(group, comparison)),
             duration(group.epoch_seconds),
             &group == &baseline ? tr("baseline")
                                 : change_text(group.epoch_seconds, baseline.epoch_seconds),
             duration(group.seconds), memory ? readable_bytes(std::llround(*memory)) : "–"});
    }
    return table;
}

TextTable settings_table(const RunComparison& comparison, SettingRows rows) {
    TextTable table{{tr("Setting")}};
    for (const auto& group : comparison.groups) table[0].push_back(group.label);
    for (const auto& row : comparison.settings) {
        if (!row.differs && rows == SettingRows::Differing) continue;
        auto& cells = table.emplace_back(row.values);
        cells.insert(cells.begin(), row.key);
    }
    return table;
}

std::string summary_csv(const RunComparison& comparison) {
    std::string text = "group,runs,n,metric";
    for (const auto& [name, member] : summarised_values) text += substitute(",%1,%1_std", {name});
    text += ",test_difference";
    const auto cell = [](std::optional<double> value) {
        return value ? "," + to_text(*value) : ",";
    };
    for (const auto& group : comparison.groups) {
        text += substitute("\n%1,%2,%3,%4",
                           {csv_text_cell(group.label), join(names_of(group.runs), " "),
                            to_text(group.finished), group.runs.front().config.metric});
        for (const auto& [name, member] : summarised_values)
            text += cell((group.*member).mean) + cell((group.*member).deviation);
        text += cell(test_difference(group, comparison));
    }
    return text + "\n";
}

Json comparison_json(const RunComparison& comparison) {
    Json json{{"baseline", comparison.groups[comparison.baseline].label},
              {"differences", Json::object()},
              {"warnings", comparison.warnings}};
    for (const auto& group : comparison.groups) {
        Json entry{{"label", group.label},
                   {"runs", names_of(group.runs)},
                   {"n", group.finished},
                   {"test_difference", test_difference(group, comparison)},
                   {"metric", group.runs.front().config.metric}};
        for (const auto& [name, member] : summarised_values) {
            entry[name] = (group.*member).mean;
            entry[to_text(name) + "_std"] = (group.*member).deviation;
        }
        json["groups"].push_back(entry);
    }
    for (const auto& row : comparison.settings) {
        if (row.differs) json["differences"][row.key] = row.values;
    }
    return json;
}

std::string summary_text(const RunComparison& comparison, std::string_view ending) {
    const auto format = lowercase(ending);
    if (format == "csv") return summary_csv(comparison);
    if (is_one_of(format, {"md", "markdown"})) return markdown_table(summary_table(comparison));
    if (is_one_of(format, {"tex", "latex"})) return latex_table(summary_table(comparison));
    throw InputError(tr("A summary is written as csv, md or tex, not as '%1'.", ending));
}

}  // namespace edgewise
