#pragma once

#include "core/data/tables/column_claims.h"

// The roles that columns have before anything is guessed.
namespace edgewise {

/// The user's choices. Returns the first column that no table has.
std::optional<std::string> apply_column_choices(std::span<ColumnClaims* const> tables,
                                                const ImportRequest& request);

/// An earlier import's findings, for the columns that are still there and still free.
void recall_findings(std::span<ColumnClaims* const> tables, const ImportRequest& request);

InputError no_such_column(std::span<ColumnClaims* const> tables, const std::string& column);

}  // namespace edgewise
