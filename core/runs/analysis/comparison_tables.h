#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/runs/analysis/run_comparison.h"
#include "core/runs/analysis/text_table.h"

namespace edgewise {

/// Rounded, for people.
TextTable summary_table(const RunComparison& comparison);
enum class SettingRows : std::uint8_t { Differing, All };
TextTable settings_table(const RunComparison& comparison,
                         SettingRows rows = SettingRows::Differing);

/// Unrounded, with headings that are the same in every language.
std::string summary_csv(const RunComparison& comparison);
nlohmann::json comparison_json(const RunComparison& comparison);

/// CSV, Markdown or LaTeX, for the extensions "csv", "md" and "tex". Throws InputError for others.
std::string summary_text(const RunComparison& comparison, std::string_view ending);

}  // namespace edgewise
