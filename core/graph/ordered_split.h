#pragma once

#include "core/graph/node_data.h"

// Splits that keep rows with the same key together. A row whose key is `no_time` is in no part.
namespace edgewise {

/// The earliest rows train, and the latest are for testing. Each part gets as close to its share as
/// the ties allow. The result is empty if there are under three different times.
std::vector<RoleBits> split_by_time(std::span<const Timestamp> times, SplitShares shares);

/// The same for groups, which are given as random numbers. Large groups go to training, since one
/// of them would make up most of a held-out part.
std::vector<RoleBits> split_by_groups(std::span<const std::int64_t> groups, SplitShares shares);

/// The splits of a cross-validation, one after the other. Each tests on one fold of the groups, and
/// validates on the next. The result is empty unless there are three folds or more, and as many
/// groups.
std::vector<RoleBits> folds_by_groups(std::span<const std::int64_t> groups, std::int64_t folds);

}  // namespace edgewise
