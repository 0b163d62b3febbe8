#pragma once

#include "core/data/formats/array_set.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// Reads splits from masks or index lists, with `node_count` entries for each. Empty if none exist.
std::vector<RoleBits> read_split_arrays(const ArraySet& arrays, NodeId node_count);

bool is_split_key(const std::string& key);

}  // namespace edgewise
