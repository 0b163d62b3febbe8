#include "core/runs/analysis/comparison_tables.h"

#include <cmath>

#include "core/base/json.h"
#include "core/data/formats/table.h"
#include "core/runs/analysis/importance.h"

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

std::optional<double> mean_change(const RunGroup& group) {
    return group.test_change ? std::optional(group.test_change->mean) : std::nullopt;
}

/// One end of the confidence interval: `side` is -1 or 1.
std::optional<double> end_of_interval(const RunGroup& group, double side) {
    const auto& change = group.test_change;
    return change && change->margin ? std::optional(change->mean + side * *change->margin)
                                    : std::nullopt;
}

std::string difference_text(std::optional<double> difference, const RunGroup& group) {
    if (!difference) return "–";
    const auto& metric = group.metric();
    const auto size =
        fixed(std::abs(metric.scale() * *difference), metric.decimals(group.test.mean.value_or(0)));
    return (*difference < 0 && parse_real(size) != 0 ? "−" : "+") + size;
}

std::string interval_text(const RunGroup& group) {
    const auto low = end_of_interval(group, -1);
    return low ? tr("%1 to %2", difference_text(low, group),
                    difference_text(end_of_interval(group, 1), group))
               : "–";
}

std::string rank_text(const RunGroup& group) {
    if (group.rank == 0) return "–";
    return group.rank == 1 ? std::string(tr("winner")) : to_text(group.rank);
}

TextTable summary_with_settings(const RunComparison& comparison) {
    auto table = summary_table(comparison);
    for (const auto& key : comparison.varied_keys) {
        table[0].push_back(key);
        for (std::size_t row = 1; const auto& group : comparison.groups)
            table[row++].push_back(group.choice.contains(key) ? group.choice.at(key) : "–");
    }
    return table;
}

/// Those that differ come first. The metric has a column already.
std::vector<SettingRow> setting_columns(const RunComparison& comparison) {
    auto rows = comparison.settings;
    std::erase_if(rows, [](const SettingRow& row) { return row.key == "metric"; });
    std::ranges::stable_partition(rows, &SettingRow::differs);
    return rows;
}

}  // namespace

TextTable summary_table(const RunComparison& comparison) {
    const bool has_one_unit = comparison.has_comparable_scores();
    const bool is_in_points =
        has_one_unit && comparison.groups.front().metric().unit == MetricEntry::Unit::Share;
    TextTable table{{tr("Group"), "n", comparison.with_score_unit(tr("Valid")),
                     comparison.with_score_unit(tr("Test")),
                     is_in_points ? tr("Test change (points)") : tr("Test change"),
                     tr("95% interval"), tr("Per epoch"), tr("Epoch time change"), tr("Time"),
                     tr("Peak memory"), tr("Rank")}};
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
             &group == &baseline ? tr("baseline") : difference_text(mean_change(group), group),
             interval_text(group), duration(group.epoch_seconds),
             &group == &baseline ? tr("baseline")
                                 : change_text(group.epoch_seconds, baseline.epoch_seconds),
             duration(group.seconds), memory ? readable_bytes(std::llround(*memory)) : "–",
             rank_text(group)});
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

TextTable heat_map_table(const HeatMap& map, const MetricEntry& metric) {
    TextTable table{map.columns};
    table[0].insert(table[0].begin(), map.row_key + " \\ " + map.column_key);
    for (std::size_t row = 0; row < map.rows.size(); ++row) {
        auto& cells = table.emplace_back(1, map.rows[row]);
        for (const auto score : map.scores[row]) cells.push_back(spread_text({score, {}}, metric));
    }
    return table;
}

std::string describe_winner(const RunComparison& comparison) {
    const auto* winner = comparison.winner();
    if (winner == nullptr) return {};
    const auto& metric = winner->metric();
    return tr("The winner is %1, with a mean validation %2 of %3.", winner->label, metric.title,
              metric.text(winner->valid.mean));
}

std::string describe_importance(const std::map<std::string, double>& shares) {
    constexpr std::size_t most_settings = 6;
    std::vector<std::string> parts;
    for (const auto& key : by_importance(shares)) {
        if (parts.size() < most_settings && shares.at(key) > 0)
            parts.push_back(key + " " + fixed(100 * shares.at(key), 0) + "%");
    }
    return shares.size() < 2 || parts.empty() ? "" : tr("Importance: %1.", join(parts));
}

std::string summary_csv(const RunComparison& comparison) {
    std::string text = "group,runs,n,metric";
    for (const auto& [name, member] : summarised_values) text += substitute(",%1,%1_std", {name});
    text += ",test_difference,test_difference_low,test_difference_high,rank";
    const auto settings = setting_columns(comparison);
    for (const auto& setting : settings) text += "," + setting.key;
    const auto cell = [](std::optional<double> value) {
        return value ? "," + to_text(*value) : ",";
    };
    for (std::size_t place = 0; const auto& group : comparison.groups) {
        text += substitute("\n%1,%2,%3,%4",
                           {csv_text_cell(group.label), join(names_of(group.runs), " "),
                            to_text(group.finished), group.runs.front().config.metric});
        for (const auto& [name, member] : summarised_values)
            text += cell((group.*member).mean) + cell((group.*member).deviation);
        text += cell(mean_change(group)) + cell(end_of_interval(group, -1)) +
                cell(end_of_interval(group, 1));
        text += group.rank > 0 ? "," + to_text(group.rank) : ",";
        for (const auto& setting : settings) {
            const auto& value = setting.values[place];
            text += value == "–" ? "," : "," + csv_text_cell(value);
        }
        ++place;
    }
    return text + "\n";
}

Json comparison_json(const RunComparison& comparison, const std::optional<HeatMap>& map) {
    const auto* winner = comparison.winner();
    Json json{{"baseline", comparison.groups[comparison.baseline].label},
              {"winner", winner != nullptr ? Json(winner->label) : Json()},
              {"importance", comparison.importance},
              {"heat_map", nullptr},
              {"differences", Json::object()},
              {"warnings", comparison.warnings}};
    for (const auto& group : comparison.groups) {
        Json entry{{"label", group.label},
                   {"runs", names_of(group.runs)},
                   {"n", group.finished},
                   {"test_difference", mean_change(group)},
                   {"test_difference_low", end_of_interval(group, -1)},
                   {"test_difference_high", end_of_interval(group, 1)},
                   {"rank", group.rank > 0 ? Json(group.rank) : Json()},
                   {"settings", group.choice},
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
    if (map) {
        json["heat_map"] = {{"row_setting", map->row_key},
                            {"column_setting", map->column_key},
                            {"rows", map->rows},
                            {"columns", map->columns},
                            {"valid", map->scores}};
    }
    return json;
}

std::string summary_text(const RunComparison& comparison, std::string_view ending) {
    const auto format = lowercase(ending);
    if (format == "csv") return summary_csv(comparison);
    if (is_one_of(format, {"md", "markdown"}))
        return markdown_table(summary_with_settings(comparison));
    if (is_one_of(format, {"tex", "latex"})) return latex_table(summary_with_settings(comparison));
    throw InputError(tr("A summary is written as csv, md or tex, not as '%1'.", ending));
}

}  // namespace edgewise
