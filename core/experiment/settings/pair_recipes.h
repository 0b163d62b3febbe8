#pragma once

#include "core/experiment/settings/recipe_choice.h"

// The defaults of the tasks on pairs of nodes. `dataset` is the manifest as the task sees it.
namespace edgewise {

/// The presets "links", "links-mlp", "recommendation", "knowledge-graph" and "edge-labels".
void apply_links(Config& config, const DatasetInfo& dataset);
void apply_links_mlp(Config& config, const DatasetInfo& dataset);
void apply_recommendation(Config& config, const DatasetInfo& dataset);
void apply_knowledge_graph(Config& config, const DatasetInfo& dataset);
void apply_edge_labels(Config& config, const DatasetInfo& dataset);

/// The first recipe is the one that the data suggests.
std::vector<Recipe> recipes_for_pairs(const DatasetInfo& dataset);

/// Pairs always come in batches, since a step hides its own. The full sampler therefore becomes the
/// neighbor sampler with every neighbour, which is also the default for a small graph.
void fit_sampling_of_pairs(const Settings& chosen, Config& config, const DatasetInfo& dataset);

}  // namespace edgewise
