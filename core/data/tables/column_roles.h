#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Gives each column the role that the user chose, or else the role that its heading and first rows
/// suggest. A table with inconsistent roles gets a `fault`. If a choice matches no column, it
/// throws, but only after assigning all roles.
void assign_column_roles(std::vector<PlannedTable>& tables, const ImportRequest& request);

}  // namespace edgewise
