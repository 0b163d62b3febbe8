#pragma once

#include "core/engine/ops/tensors.h"
#include "core/graph/block.h"

namespace edgewise::ops {

/// `kernels::nearest_neighbors` on the device of x. A GPU may break ties differently.
Shared<Block> nearest_neighbor_block(const Tensor& x, std::int64_t points, std::int64_t count,
                                     bool with_reverses);

}  // namespace edgewise::ops
