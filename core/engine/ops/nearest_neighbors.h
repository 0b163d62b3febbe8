#pragma once

#include "core/engine/ops/tensors.h"
#include "core/graph/block.h"

namespace edgewise::ops {

/// `kernels::nearest_neighbors`, on x's device; a GPU may break ties otherwise. The reversed edges
/// are only added if asked for.
Shared<Block> nearest_neighbor_block(const Tensor& x, std::int64_t points, std::int64_t count,
                                     bool with_reverses);

}  // namespace edgewise::ops
