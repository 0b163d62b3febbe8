#pragma once

#include "core/data/tables/column_claims.h"

// Finds the columns that a split follows: times, or groups.
namespace edgewise {

/// Gives the column that the user named its role, in every table that has it. False if none has.
bool choose_column_to_split_by(std::span<ColumnClaims* const> tables, const std::string& column);

/// If the split follows time, this finds each edge table's own times, and settles how all times are
/// read. Throws InputError if they could not be compared.
void settle_times(std::span<ColumnClaims* const> tables);

}  // namespace edgewise
