#pragma once

#include "core/data/formats/array_set.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Adds the types, times and edge features that the arrays hold to a graph that was read from them.
void read_types_and_times(const ArraySet& arrays, RawGraph& graph);

/// Whether it takes that array.
bool is_type_or_time_key(const ArraySet& arrays, const std::string& key);

}  // namespace edgewise
