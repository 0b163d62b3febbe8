#pragma once

#include "core/data/tables/edge_columns.h"
#include "core/data/tables/node_ids.h"

namespace edgewise {

/// Reads an edge list, or lists of neighbours. Unless `columns` is null, it is given each row.
EdgeList read_edge_table(const PlannedTable& plan, NodeIds& ids, EdgeColumns* columns,
                         std::vector<std::string>& notes, const Progress& progress);

}  // namespace edgewise
