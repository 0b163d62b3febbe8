#pragma once

#include <functional>

#include "core/data/store/dataset_info.h"
#include "core/experiment/settings/parameter.h"

namespace edgewise {

/// Like Settings, but with one or more values for each key. It stands for all their combinations.
using Grid = std::map<std::string, std::vector<std::string>>;

inline constexpr std::int64_t most_runs_in_grid = 10'000;

Grid grid_of(const Settings& settings);

/// Whether one value may hold commas, as "5,10" does for the neighbours.
bool has_commas_in_values(const Parameter& parameter);

/// Checks a value, and adds it under the parameter's canonical key.
void add_value(Grid& grid, std::string_view key, std::string_view text);
/// Like `add_value` for a list such as "0.01,0.003", unless a value may itself contain commas.
void add_values(Grid& grid, std::string_view key, std::string_view text);

/// The first value of each key.
Settings first_settings(const Grid& grid);
/// Throws SettingError if a key has several values.
Settings only_settings(const Grid& grid);

/// Every combination, with the last parameter changing fastest. Combinations that differ only in a
/// setting without effect, such as GAT's heads for a GCN, count once.
std::vector<Settings> combinations(const Grid& grid,
                                   const std::function<DatasetInfo(const Settings&)>& dataset_of);

/// Such as "hidden=64 lr=0.01", in the order of the parameters.
std::string choice_text(const Settings& choice);
/// The configuration's values for the keys that vary in the grid, such as "sampler=labor lr=0.01".
std::string place_in_grid(const Config& config, const Grid& grid);

/// Throws SettingError if there are more than `most_runs_in_grid`.
void check_run_count(std::int64_t runs);

/// The words of `edgewise train` or, with several values for a key, of `edgewise queue add`.
std::vector<std::string> grid_command(const Grid& grid);

}  // namespace edgewise
