#pragma once

#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// Checks each setting individually, but not their combination.
void apply_settings(const Settings& settings, Config& config);

/// Applies the user's settings to the preset, and checks them against each other and the dataset.
/// Without a preset it takes the recipe that the data suggests, which a race may later replace.
/// Throws SettingError, or InputError if the dataset cannot be trained on at all.
Config resolve_config(const Settings& chosen, const DatasetInfo& stored);

/// Needs only the dataset's manifest. Cluster-GCN may turn out to have fewer steps.
std::int64_t expected_steps_per_epoch(const Config& config, const DatasetInfo& dataset);

/// A configuration for each seed and split asked for.
std::vector<Config> single_runs(const Config& config);

/// Every parameter's value, except those that a race has yet to choose.
Settings all_settings(const Config& config);

/// The fewest settings that reproduce a whole run. If `dataset` is null, it returns all settings.
Settings settings_to_repeat(Config config, const DatasetInfo* dataset);

}  // namespace edgewise
