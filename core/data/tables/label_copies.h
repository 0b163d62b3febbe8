#pragma once

#include "core/data/tables/table_plan.h"
#include "core/graph/raw_graph.h"

// Detects label leakage: columns that are the labels under another name or coding.
//
// A copy has one distinct value for each class, apart from missing values and tiny classes. A
// one-hot encoding that tells all the classes apart is a copy too. The match must also be too good
// to be chance, which it never is in a handful of rows. For regression, see TargetCopyFinder.
namespace edgewise {

/// Searches the columns that were guessed to be features. `nodes` has the node of each row, and
/// `label_heading` is the label column's heading, if it has one.
std::vector<std::size_t> label_copies_in(const PlannedTable& table, std::span<const NodeId> nodes,
                                         const Labels& labels, const std::string& label_heading,
                                         const Progress& progress);

/// Searches the graph's feature matrix. The columns are returned in ascending order.
std::vector<std::int32_t> label_copies_in_features(const RawGraph& graph, const Progress& progress);

/// Removes columns from the graph's streamed features. `columns` must be in ascending order.
void remove_features(RawGraph& graph, const std::vector<std::int32_t>& columns);

}  // namespace edgewise
