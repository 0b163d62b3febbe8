#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Whether the first rows show two columns of a table to be the same classes under two codings.
bool have_same_classes(const PlannedTable& table, std::size_t one, std::size_t other);

/// For tables whose label column was a guess. If another column has as good a claim, both become
/// features and the error asks which it is.
void refuse_rival_labels(std::vector<PlannedTable>& tables);

}  // namespace edgewise
