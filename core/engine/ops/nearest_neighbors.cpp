#include "core/engine/ops/nearest_neighbors.h"

#include "core/engine/kernels/nearest_neighbors.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

Shared<Block> nearest_neighbor_block_on_cpu(const Tensor& x, std::int64_t points,
                                            std::int64_t count, bool with_reverses) {
    auto block = kernels::nearest_neighbors(matrix_of(x), points, count);
    count_sweep(block.edges, {}, {x});
    if (with_reverses) transpose(block.edges, x.size(0), block.reversed, &block.reversed_positions);
    return share(std::move(block));
}

}  // namespace

Shared<Block> nearest_neighbor_block(const Tensor& x, std::int64_t points, std::int64_t count,
                                     bool with_reverses) {
    static const auto& routes =
        operators().nearest_neighbor_block.with_kernel(at::kCPU, nearest_neighbor_block_on_cpu);
    return routes.on(x, x, points, std::min(count, points), with_reverses);
}

}  // namespace edgewise::ops
