#pragma once

#include "core/data/formats/array_set.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// The splits that masks or lists of nodes make, one after another. Empty if there are none.
std::vector<RoleBits> read_split_arrays(const ArraySet& arrays, NodeId node_count);

bool is_split_key(const std::string& key);

}  // namespace edgewise
