#pragma once

#include "core/experiment/settings/grid.h"
#include "core/experiment/settings/recipe_choice.h"

// What a search tries unless it is told otherwise. `usual` is the default recipe's configuration,
// and `dataset` is as its task sees it.
namespace edgewise {

/// The values of the starting recipes are added to these lists later.
Grid default_space(const Config& usual, const DatasetInfo& dataset);

/// Published recipes that are too slow or too particular to be anyone's default.
std::vector<Recipe> proven_recipes(const Config& usual, const DatasetInfo& dataset);

}  // namespace edgewise
