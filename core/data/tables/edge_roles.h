#pragma once

#include "core/data/tables/column_claims.h"

namespace edgewise {

/// `nodes` is the table that lists the nodes, or null. `is_alone` is whether no other table is
/// used.
void guess_edge_columns(ColumnClaims& columns, const PlannedTable* nodes, bool is_alone);

/// Whether a table without headings holds triples of a source, a relation and a target.
bool has_relation_in_middle(const PlannedTable& plan);

/// Takes a column with a heading such as "label" as the edges' labels or, for link prediction, as
/// what tells links from negatives. Call it once the nodes' columns have their roles.
void guess_edge_labels(ColumnClaims& columns, bool nodes_have_labels);

/// Takes the columns that are still free as features. `label_keys` are the `column_key` of the
/// nodes' label columns: an edge's column of that name is taken for a copy of them.
void guess_edge_features(ColumnClaims& columns, std::span<const std::string> label_keys);

}  // namespace edgewise
