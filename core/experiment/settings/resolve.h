#pragma once

#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// Each is checked on its own only.
void apply_settings(const Settings& settings, Config& config);

/// The preset's values with the user's on top, checked against each other and the dataset. Without
/// a preset it takes the recipe that the data suggests, which may then await a race.
/// Throws SettingError, or InputError if the dataset cannot be trained on at all.
Config resolve_config(const Settings& chosen, const DatasetInfo& dataset);

/// Known without opening the dataset. Only Cluster-GCN may turn out to have fewer.
std::int64_t expected_steps_per_epoch(const Config& config, const DatasetInfo& dataset);

/// A configuration for each seed and split asked for.
std::vector<Config> single_runs(const Config& config);

/// Every parameter's value, except those that a race has yet to choose.
Settings all_settings(const Config& config);

/// The fewest settings that repeat a run to its end. Without its dataset, that is all of them.
Settings settings_to_repeat(Config config, const DatasetInfo* dataset);

}  // namespace edgewise
