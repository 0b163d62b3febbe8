#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Whether, in the first rows, two columns hold the same classes in different codings.
bool have_same_classes(const PlannedTable& table, std::size_t one, std::size_t other);

/// Call this if the label column was guessed. If another column is just as likely to hold the
/// labels, both become features, and it throws an error that asks the user to choose.
void refuse_rival_labels(std::vector<PlannedTable>& tables);

}  // namespace edgewise
