#pragma once

#include "core/data/store/dataset.h"

namespace edgewise {

/// Reads a user's table of source and target IDs, in the order of its rows. Each pair must be of
/// one of these relations, and with several, a column must name it. Throws InputError for an
/// unknown ID.
std::vector<NodePair> read_pair_table(const std::filesystem::path& file, const Dataset& dataset,
                                      std::span<const TypeId> relations);

}  // namespace edgewise
