#pragma once

#include "core/data/tables/table_plan.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Joins the tables by ID into `graph`. If that has nodes already, from `source`, they are the only
/// ones, and what the tables say about them takes the place of what it had.
/// Returns whether the tables have given the graph its features.
bool read_tables(const TablePlan& plan, RawGraph& graph, const std::filesystem::path& source,
                 const Progress& progress);

}  // namespace edgewise
