#pragma once

#include "core/graph/node_data.h"

// Feature matrices that are made for a model, rather than stored with a dataset.
namespace edgewise {

inline constexpr std::int64_t degree_profile_width = 5;

/// The local degree profile (Cai and Wang): a node's in-degree, and the minimum, maximum, mean and
/// standard deviation of its in-neighbours' in-degrees. Each is given as ln(1 + x).
FeatureArrays degree_profile(const Graph& graph);

/// Marks a node or a stored column that has no column in the result.
inline constexpr std::int32_t no_column = -1;

/// Sparse one-hot rows: row i has a 1 in column `columns[i]`.
FeatureArrays one_hot_rows(std::span<const std::int32_t> columns, std::int64_t width);

/// The sparse identity matrix.
FeatureArrays identity_rows(NodeId nodes);

/// A copy with column i moved to column `places[i]`. Sparse features stay sparse.
FeatureArrays with_columns_moved(const Features& features, NodeId node_count,
                                 std::span<const std::int32_t> places, std::int64_t width);

}  // namespace edgewise
