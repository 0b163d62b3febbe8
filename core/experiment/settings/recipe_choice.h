#pragma once

#include "core/base/text.h"
#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

// What to train when the user names no preset. Only training and validation labels play a part.
namespace edgewise {

/// Every step updates every embedding, which beyond this outweighs the batch's own work.
inline constexpr std::int64_t most_nodes_to_embed = 250'000;

struct Recipe {
    /// A preset, and what else sets this recipe apart. The user's own settings go before them.
    Settings settings;
    /// What in the data speaks for it. Only the first recipe has one.
    Translatable reason = {};
};

/// Whether the user's `chosen` settings go beyond the model, its input, the sampler and the length
/// of training. A width or a learning rate is meant for a known network, and a search for speed
/// needs a known length, so these get the plain preset for the graph's size instead of a recipe.
bool sets_own_recipe(const Settings& chosen, const Config& config);
std::string plain_preset_for(const DatasetInfo& dataset);

/// The recipes worth trying, with the one that the data suggests first. It takes the split and
/// the node input from `config`.
std::vector<Recipe> candidate_recipes(const Config& config, const DatasetInfo& dataset);

/// Whether to race the candidates: the user has left the whole recipe open, and the race is short.
/// `config` is resolved for the first of them.
bool is_worth_a_race(const Settings& chosen, const Config& config, const DatasetInfo& dataset);
/// So that each candidate gets about the same time.
std::int64_t epochs_in_race(const Config& config, const DatasetInfo& dataset);

/// Such as "shallow GCN".
std::string recipe_title(const Config& config);

}  // namespace edgewise
