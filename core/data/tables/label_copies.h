#pragma once

#include "core/data/tables/table_plan.h"
#include "core/graph/raw_graph.h"

// Columns that are the labels under another name or coding, and so would give the answer away.
//
// A copy has one value for each class and another for every other class, apart from gaps and tiny
// classes. A set of columns that each single out one class is a copy too, once it tells all the
// classes apart. The match must also be too good for chance, which it never is in a handful of
// rows. For quantities, see TargetCopyFinder.
namespace edgewise {

/// Among the table's guessed features. `nodes` has the node of each row, and `label_heading` is
/// that of the labels' own column, if they have one.
std::vector<std::size_t> label_copies_in(const PlannedTable& table, std::span<const NodeId> nodes,
                                         const Labels& labels, const std::string& label_heading,
                                         const Progress& progress);

/// Among the columns of the graph's features, in ascending order.
std::vector<std::int32_t> label_copies_in_features(const RawGraph& graph, const Progress& progress);

/// Takes those columns, in ascending order, out of the graph's streamed features.
void remove_features(RawGraph& graph, const std::vector<std::int32_t>& columns);

}  // namespace edgewise
