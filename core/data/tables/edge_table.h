#pragma once

#include "core/data/tables/node_ids.h"

namespace edgewise {

/// Reads an edge list, or lists of neighbours.
EdgeList read_edge_table(const PlannedTable& plan, NodeIds& ids, std::vector<std::string>& notes,
                         const Progress& progress);

}  // namespace edgewise
