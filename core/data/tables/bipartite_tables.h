#pragma once

#include "core/data/tables/table_plan.h"

// Detects a bipartite edge list, with columns such as "userId" and "movieId", in which user 1 and
// movie 1 are different nodes.
namespace edgewise {

/// The relation between the two node types, if the tables' one edge list is bipartite. The columns
/// must already have their roles. If the evidence is ambiguous, it throws an error that asks.
std::optional<EdgeType> bipartite_relation(const std::vector<PlannedTable>& tables,
                                           const ImportRequest& request);

/// Sets a node table's type from its file name or headings. An unused table that is named after a
/// type becomes that type's node table.
void give_node_type(PlannedTable& table, const EdgeType& relation);

/// Throws if there are node tables but none has a known type, since they could describe either.
void refuse_tables_without_a_type(const std::vector<PlannedTable>& tables,
                                  const EdgeType& relation);

}  // namespace edgewise
