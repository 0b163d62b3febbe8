#pragma once

#include "core/data/tables/table_plan.h"

// Conditions such as "type=airport" or "year>=2020" keep only some rows of the tables.
namespace edgewise {

/// Filters the tables that have each condition's column. Edges are only meant if no other table has
/// it. Call this before roles are guessed, so that the guesses see only the rows that are kept.
void apply_conditions(std::vector<PlannedTable>& tables, const ImportRequest& request,
                      const Progress& progress);

/// Call this once the kinds of the tables are final.
void refuse_unused_conditions(const std::vector<PlannedTable>& tables);

}  // namespace edgewise
