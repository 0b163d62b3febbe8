#pragma once

#include "core/data/tables/table_plan.h"

// Tables of many small graphs: the nodes carry a graph's ID, and a table of graphs has the labels.
namespace edgewise {

/// If the tables are of that form, assigns their roles and returns true. Only the tables at
/// `candidates` may turn out to list the graphs, besides one that the user chose.
bool assign_roles_for_graphs(std::vector<PlannedTable>& tables,
                             std::span<const std::size_t> candidates, const ImportRequest& request);

/// Whether the table's rows are graphs, given that the nodes carry graph IDs.
bool describes_graphs(const PlannedTable& table);

/// If the edges carry graph IDs too, each graph may number its own nodes. The returned tables then
/// give each node an ID such as "7/0", for node 0 of graph 7.
TablePlan with_ids_within_graphs(TablePlan plan);

}  // namespace edgewise
