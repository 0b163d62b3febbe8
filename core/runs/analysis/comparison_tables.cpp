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

std::string difference_text(std::optional<double> difference, const RunGroup& group) {
    if (!difference) return "–";
    const auto& metric = group.metric();
    const auto size =
        fixed(std::abs(metric.scale() * *difference), metric.decimals(group.test.mean.value_or(0)));
    return (*difference < 0 && parse_real(size) != 0 ? "−" : "+") + size;
}

}  // namespace

TextTable summary_table(const RunComparison& comparison) {
    const bool has_one_unit = comparison.has_comparable_scores();
    const bool is_in_points =
        has_one_unit && comparison.groups.front().metric().unit == MetricEntry::Unit::Share;
    TextTable table{{tr("Group"), "n", comparison.with_score_unit(tr("Valid")),
                     comparison.with_score_unit(tr("Test")),
                     is_in_points ? tr("Test change (points)") : tr("Test change"), tr("Per epoch"),
                     tr("Epoch time change"), tr("Time"), tr("Peak memory")}};
    const auto score = [&](const RunGroup& group, const Spread& spread) {
        const auto text = spread_text(spread, group.metric());
        return has_one_unit || !spread.mean
                   ? text
                   : text + " " + group.metric().with_unit(group.metric().title);
    };
    const auto& baseline = comparison.groups[comparison.baseline];
    const auto duration = [](const Spread& time) {
        return time.mean ? readable_duration(*time.mean) : "–";
    };
    for (const auto& group : comparison.groups) {
        const auto memory = group.peak_memory_bytes.mean;
        table.push_back(
            {group.label, to_text(group.finished), score(group, group.valid),
             score(group, group.test),
             &group == &baseline ? tr("baseline")
                                 : difference_text(test_difference(group, comparison), group),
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
