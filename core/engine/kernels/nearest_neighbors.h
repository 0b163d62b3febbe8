#pragma once

#include "core/engine/kernels/matrix.h"
#include "core/graph/block.h"

namespace edgewise::kernels {

/// A compact block over the rows of `x`, which are clouds of `points` rows each, one after another.
/// Each point gets an edge from the `count` points of its cloud that are nearest by Euclidean
/// distance, itself among them. The earlier point wins a tie.
Block nearest_neighbors(ConstMatrix x, std::int64_t points, std::int64_t count);

}  // namespace edgewise::kernels
