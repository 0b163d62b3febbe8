#pragma once

#include <string>
#include <unordered_map>

#include "core/base/progress.h"
#include "core/datasets/dataset_info.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// From each ID's `id_key` to its node.
using NodeIndex = std::unordered_map<std::string, NodeId>;

/// Fills in all of `graph` but its edges from the table `request.nodes`, a row for each node.
NodeIndex read_node_table(const ImportRequest& request, RawGraph& graph, const Progress& progress);

}  // namespace edgewise
