#pragma once

#include "core/data/store/dataset.h"
#include "core/data/tables/edge_feature_columns.h"

namespace edgewise {

/// Reads a user's table of source and target IDs, in the order of its rows. Each pair must be of
/// one of these relations, and with several, a column must name it. Throws InputError for an
/// unknown ID.
std::vector<NodePair> read_pair_table(const std::filesystem::path& file, const Dataset& dataset,
                                      std::span<const TypeId> relations);

/// The features in the same table. Its columns are read as a model's `expected_features` were.
NamedFeatures read_pair_features(const std::filesystem::path& file, const DatasetInfo& dataset,
                                 std::vector<std::string> expected_features);

}  // namespace edgewise
