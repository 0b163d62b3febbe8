#pragma once

#include "core/base/progress.h"
#include "core/datasets/dataset_info.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Reads the edge list `request.edges` and, if there is one, the node table `request.nodes`.
/// Without a node table, the nodes are those that the edges name, in order of appearance.
RawGraph read_tables(const ImportRequest& request, const Progress& progress);

}  // namespace edgewise
