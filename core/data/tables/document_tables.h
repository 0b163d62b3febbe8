#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Reads a GraphML, GEXF or GML file as a table of nodes and a table of edges, in that order. Each
/// starts as a copy of `file`, and says which roles the format's conventions give its columns.
std::array<PlannedTable, 2> tables_of_document(const PlannedTable& file, const Progress& progress);

}  // namespace edgewise
