#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Whether it is a whole number with zeros behind a decimal mark, as "250.0" is.
bool has_idle_decimals(std::string_view cell);

/// "250.0" is usually the ID 250 after a detour through floating point. But where a table has both,
/// they may be different codes, and the error asks.
void refuse_mixed_spellings(const PlannedTable& table);

}  // namespace edgewise
