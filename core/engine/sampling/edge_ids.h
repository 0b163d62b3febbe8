#pragma once

#include "core/base/random.h"
#include "core/graph/block.h"

namespace edgewise {

/// Sets `block.edge_ids` by looking each chosen edge up in the graph, so that no sampler has to
/// track them. The block's columns must still be node IDs, and the graph must hold the lists of all
/// its destinations.
///
/// Where a sampler has chosen only some of the parallel edges between two nodes, `key` decides
/// which ones they are, and each is equally likely.
void find_edge_ids(const Graph& graph, RandomKey key, Block& block);

}  // namespace edgewise
