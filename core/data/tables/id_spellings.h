#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Whether the cell is an integer with only zeros after a decimal mark, such as "250.0".
bool has_zero_fraction(std::string_view cell);

/// "250.0" is usually the ID 250 after a conversion to floating point. If a table has both
/// spellings they may be different codes, so this throws an error that asks the user.
void refuse_mixed_spellings(const PlannedTable& table);

}  // namespace edgewise
