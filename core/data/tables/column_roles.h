#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Gives each column the role that the user chose, or else the one that its heading and first rows
/// suggest. A table whose roles make no sense gets a `fault`. A choice that fits no column is an
/// error, thrown once all roles are in place.
void assign_column_roles(std::vector<PlannedTable>& tables, const ImportRequest& request);

}  // namespace edgewise
