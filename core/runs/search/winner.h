#pragma once

#include "core/runs/search/model_space.h"
#include "core/runs/search/trial_runs.h"

namespace edgewise {

/// Leaves all finalists with the same seeds, and returns the one with the best mean validation
/// score. Null if none has finished a repeat without failing.
const Finalist* best_finalist(std::vector<Finalist>& finalists, const MetricEntry& metric);

/// The trial that wins if there is no time for repeats. Null if no stopped trial still has its run.
const SearchTrial* best_trial_with_weights(const SearchRecord& search, const MetricEntry& metric);

/// Ends and saves the search. A new winner's runs and settings are copied into the workspace.
/// Returns what to tell the user.
std::vector<Translatable> choose_winner(const Workspace& workspace, const ModelSpace& space,
                                        const TrialRuns& runs, SearchRecord& search);

/// The TOML file with which `edgewise train` repeats the winner's runs.
std::filesystem::path settings_file_of_winner(const Workspace& workspace,
                                              const SearchRecord& search);

}  // namespace edgewise
