#pragma once

#include "core/data/formats/array_set.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Adds the arrays' node and edge types, times and edge features to the graph read from them.
void read_types_and_times(const ArraySet& arrays, RawGraph& graph);

/// Whether `read_types_and_times` uses the array.
bool is_type_or_time_key(const ArraySet& arrays, const std::string& key);

}  // namespace edgewise
