#pragma once

#include "core/data/tables/table_plan.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Reads a heterogeneous graph whose types are given by the tables' file names or by columns. Each
/// type's node tables are read as for a homogeneous graph.
RawGraph read_typed_tables(const TablePlan& plan, const std::filesystem::path& source,
                           const Progress& progress);

}  // namespace edgewise
