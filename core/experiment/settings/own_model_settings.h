#pragma once

#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// Clears what a preset or the user has set for the built-in networks, and refuses what needs one.
/// For a built-in model, it clears the arguments instead.
void fit_own_model(const Settings& chosen, Config& config);

/// Whether the model is given the whole graph, with the nodes in their own order, in every step.
bool own_model_sees_whole_graph(const Config& config, bool follows_time);

/// The sentences that introduce a run with a user's model.
std::vector<Translatable> describe_own_model(const Config& config, const DatasetInfo& dataset);

}  // namespace edgewise
