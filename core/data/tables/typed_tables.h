#pragma once

#include "core/data/tables/table_plan.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// A heterogeneous graph, whose types are in the tables' names or in columns. Each type's nodes are
/// read as those of a plain graph are.
RawGraph read_typed_tables(const TablePlan& plan, const std::filesystem::path& source,
                           const Progress& progress);

}  // namespace edgewise
