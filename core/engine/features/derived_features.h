#pragma once

#include "core/graph/node_data.h"

// Feature matrices that are made for a model, rather than stored with a dataset.
namespace edgewise {

inline constexpr std::int64_t degree_profile_width = 5;

/// Cai and Wang's local degree profile: a node's in-degree, and the least, largest, mean and
/// standard deviation of its in-neighbours'. Each is given as ln(1 + x).
FeatureArrays degree_profile(const Graph& graph);

/// For a node or a stored column that has no column in the result.
inline constexpr std::int32_t no_column = -1;

/// A sparse row for each of `columns`, with a 1 there.
FeatureArrays one_hot_rows(std::span<const std::int32_t> columns, std::int64_t width);

/// The same, with each node's own column.
FeatureArrays identity_rows(NodeId nodes);

/// A copy with each column moved to its entry of `places`. Sparse features stay sparse.
FeatureArrays with_columns_moved(const Features& features, NodeId node_count,
                                 std::span<const std::int32_t> places, std::int64_t width);

}  // namespace edgewise
