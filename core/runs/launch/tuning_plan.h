#pragma once

#include "core/runs/tuner/search.h"
#include "core/runs/workspace/tunings.h"

// What is decided about tuning before a run starts: what it will search, or which earlier search
// it will profit from.
namespace edgewise {

/// The cores that the run may use. None if its workers may be on other hosts.
Topology tuned_topology(const Config& config);

/// Equal for machines on which the same choice should be fastest.
std::string machine_name(const Config& config);

/// With the usual number of trials, unless they give one. Throws SettingError if that is 0.
Settings with_trials(Settings settings);

/// Writes every axis into `config.search`, and returns their space. What the user has `chosen`
/// stays fixed. Throws SettingError if the space is empty or the run is too short for its trials.
SearchSpace plan_search(Config& config, const Settings& chosen, const DatasetInfo& dataset);

Translatable describe_search(const Config& config, const SearchSpace& space);

/// What the trials on this machine say about the points of the space.
std::vector<TrialOutcome> outcomes_in(const SearchSpace& space, std::span<const Trial> trials,
                                      const std::string& machine);

/// Like `Tuning::importance`, but only from these trials and over the values that they have.
std::map<std::string, double> importance_among(std::span<const Trial> trials,
                                               const Topology& topology);

struct RememberedChoice {
    std::string run_name;
    Settings choice;
};

/// What tuning has found for this dataset, model and machine, unless that goes against what the
/// user has `chosen`. The likest workload wins, and then the latest.
std::optional<RememberedChoice> remembered_choice(std::vector<SettledTuning> settled,
                                                  const Config& config, const Settings& chosen,
                                                  const DatasetInfo& dataset);

Translatable describe_remembered(const std::string& run_name, const Config& config);

}  // namespace edgewise
