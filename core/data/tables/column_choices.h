#pragma once

#include "core/data/tables/column_claims.h"

// Assigns the column roles that are known before any guessing.
namespace edgewise {

/// Applies the user's choices. Returns the first chosen column that no table has, if any.
std::optional<std::string> apply_column_choices(std::span<ColumnClaims* const> tables,
                                                const ImportRequest& request);

/// Applies an earlier import's findings to the columns that still exist and have no role yet.
void recall_findings(std::span<ColumnClaims* const> tables, const ImportRequest& request);

InputError no_such_column(std::span<ColumnClaims* const> tables, const std::string& column);

}  // namespace edgewise
