#pragma once

#include "core/data/tables/table_plan.h"

// An edge list whose two columns name different things, as "userId" and "movieId" do. User 1 is
// then not film 1.
namespace edgewise {

/// The two types, if the one edge list among these tables joins two. The tables must have their
/// roles. Where that may be so but nothing shows it, the error asks.
std::optional<EdgeType> bipartite_relation(const std::vector<PlannedTable>& tables,
                                           const ImportRequest& request);

/// Gives a table about nodes the type that its name or a heading says. An unused table that is
/// named after a type lists its nodes.
void give_node_type(PlannedTable& table, const EdgeType& relation);

/// A table could be about either type, if none has one to compare it with.
void refuse_tables_without_a_type(const std::vector<PlannedTable>& tables,
                                  const EdgeType& relation);

}  // namespace edgewise
