#pragma once

#include "core/datasets/column_claims.h"

namespace edgewise {

void guess_edge_columns(ColumnClaims& columns);

}  // namespace edgewise
