#pragma once

#include "core/data/tables/column_claims.h"

namespace edgewise {

/// `nodes` is the table that lists the nodes, or null.
void guess_edge_columns(ColumnClaims& columns, const PlannedTable* nodes);

}  // namespace edgewise
