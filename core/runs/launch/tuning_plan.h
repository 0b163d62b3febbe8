#pragma once

#include "core/runs/tuner/search.h"
#include "core/runs/workspace/tunings.h"

// Decides, before a run starts, what it will search or which earlier search it will reuse.
namespace edgewise {

/// The cores that the run may use. Empty if its workers may be on other hosts.
Topology tuned_topology(const Config& config);

/// A key that is equal for machines on which the same configuration should be fastest.
std::string machine_name(const Config& config);

/// Adds the default number of trials, unless the settings give one. Throws SettingError if they
/// give 0.
Settings with_trials(Settings settings);

/// Writes every axis into `config.search`, and returns the search space. What the user has `chosen`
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

/// What earlier tuning has found for this dataset, model and machine, unless it conflicts with what
/// the user has `chosen`. The most similar workload wins, and then the latest.
std::optional<RememberedChoice> remembered_choice(std::vector<SettledTuning> settled,
                                                  const Config& config, const Settings& chosen,
                                                  const DatasetInfo& dataset);

Translatable describe_remembered(const std::string& run_name, const Config& config);

}  // namespace edgewise
