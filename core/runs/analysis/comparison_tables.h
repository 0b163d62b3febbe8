#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/runs/analysis/grid_analysis.h"
#include "core/runs/analysis/text_table.h"

namespace edgewise {

/// Rounded, for people.
TextTable summary_table(const RunComparison& comparison);
enum class SettingRows : std::uint8_t { Differing, All };
TextTable settings_table(const RunComparison& comparison,
                         SettingRows rows = SettingRows::Differing);

TextTable heat_map_table(const HeatMap& map, const MetricEntry& metric);
/// Sentences that name the winner, and the settings that matter most. Empty if there are none.
std::string describe_winner(const RunComparison& comparison);
std::string describe_importance(const std::map<std::string, double>& shares);

/// Unrounded, with headings that are the same in every language.
std::string summary_csv(const RunComparison& comparison);
nlohmann::json comparison_json(const RunComparison& comparison,
                               const std::optional<HeatMap>& map = {});

/// CSV, Markdown or LaTeX, for the extensions "csv", "md" and "tex". Throws InputError for others.
/// CSV has a column for every setting, and the others for those that vary.
std::string summary_text(const RunComparison& comparison, std::string_view ending);

}  // namespace edgewise
