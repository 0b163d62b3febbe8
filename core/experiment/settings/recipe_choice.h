#pragma once

#include "core/base/text.h"
#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

// What to train when the user names no preset. Only training and validation labels play a part.
namespace edgewise {

/// Every step updates every embedding. With more nodes, that costs more than the batch itself.
inline constexpr std::int64_t most_nodes_to_embed = 250'000;

struct Recipe {
    /// A preset, and any other settings of this recipe. The user's settings take precedence.
    Settings settings;
    /// Why the data suggests this recipe. Only the first candidate has a reason.
    Translatable reason = {};
};

/// Whether the user has `chosen` more than the model, its input, the sampler and the length of
/// training. A width or a learning rate is meant for a known network, and tuning needs a known
/// length of training, so such runs get the plain preset for the graph's size instead of a recipe.
bool sets_own_recipe(const Settings& chosen, const Config& config);
std::string plain_preset_for(const DatasetInfo& dataset);

/// The recipes worth trying, with the one that the data suggests first. It takes the split, the
/// node input, and whether the edges' weights and features may be used from `config`.
std::vector<Recipe> candidate_recipes(const Config& config, const DatasetInfo& dataset);

/// Whether to race the candidates, by training each briefly. That is done if the user has left the
/// whole recipe open and the race is short. `config` is resolved for the first candidate.
bool is_worth_a_race(const Settings& chosen, const Config& config, const DatasetInfo& dataset);
/// The number of epochs that gives each candidate about the same time.
std::int64_t epochs_in_race(const Config& config, const DatasetInfo& dataset);

/// Such as "shallow GCN".
std::string recipe_title(const Config& config);

}  // namespace edgewise
