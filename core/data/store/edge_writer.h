#pragma once

#include "core/data/store/array_store.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Converts the graph's edges to CSC format, stores them, and describes them in `info`. Returns
/// their directions, which the caller stores.
std::vector<DirectionBits> store_edges(RawGraph& raw, Direction direction, ArrayStore& arrays,
                                       DatasetInfo& info, const Progress& progress);

/// Stores all but the directions. `raw` has the features and times, by edge ID.
void store_edge_arrays(const GraphArrays& graph, const RawGraph& raw, ArrayStore& arrays);

}  // namespace edgewise
