#pragma once

#include "core/data/tables/table_plan.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Joins the tables by node ID into `graph`. If the graph already has nodes, read from `source`,
/// the tables cannot add more, and their data replaces the graph's. Returns whether the tables
/// supplied the features.
bool read_tables(const TablePlan& plan, RawGraph& graph, const std::filesystem::path& source,
                 const Progress& progress);

}  // namespace edgewise
