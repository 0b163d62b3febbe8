#include "core/engine/ops/nearest_neighbors.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/searchsorted.h>

#include "core/engine/kernels/nearest_neighbors.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

/// Tensors whose memory a block views.
struct BlockTensors {
    template <typename T>
    std::span<const T> keep(const Tensor& values) {
        const auto& own =
            kept.emplace_back(values.to(c10::CppTypeToScalarType<T>::value).contiguous());
        return {own.template data_ptr<T>(), std::size_t(own.numel())};
    }

    std::vector<Tensor> kept;
};

/// It is a matrix product and a selection, which LibTorch does well.
Block nearest_on_gpu(const Tensor& x, std::int64_t points, std::int64_t count, bool with_reverses) {
    const auto clouds = x.detach().unflatten(0, {-1, points});
    const auto closeness =
        clouds.square().sum(2).mul_(-0.5).unsqueeze(1).baddbmm(clouds, clouds.transpose(1, 2));
    const auto nearest = std::get<0>(std::get<1>(closeness.topk(count, 2, true, false)).sort(2));
    const auto numbers = at::arange(x.size(0) + 1, nearest.options());
    const auto columns =
        nearest.add(numbers.slice(0, 0, clouds.size(0)).mul(points).view({-1, 1, 1})).flatten();

    const auto memory = std::make_shared<BlockTensors>();
    Block block;
    block.gpu_memory = memory;
    block.is_compact = true;
    block.on_gpu.sources = block.on_gpu.destinations =
        memory->keep<NodeId>(numbers.slice(0, 0, -1));
    block.edges.on_gpu = {memory->keep<EdgeId>(numbers.mul(count)),
                          memory->keep<std::int32_t>(columns)};
    if (!with_reverses) return block;
    const auto [sorted, positions] = columns.sort(/*stable=*/true, 0, /*descending=*/false);
    block.on_gpu.reversed_positions = memory->keep<EdgeId>(positions);
    block.reversed.on_gpu = {memory->keep<EdgeId>(at::searchsorted(sorted, numbers)),
                             memory->keep<std::int32_t>(positions.div(count, "floor"))};
    return block;
}

}  // namespace

Block nearest_neighbor_block(const Tensor& x, std::int64_t points, std::int64_t count,
                             bool with_reverses) {
    if (!x.is_cpu()) return nearest_on_gpu(x, points, std::min(count, points), with_reverses);
    auto block = kernels::nearest_neighbors(matrix_of(x), points, count);
    count_sweep(block.edges, {}, {x});
    if (with_reverses) transpose(block.edges, x.size(0), block.reversed, &block.reversed_positions);
    return block;
}

}  // namespace edgewise::ops
