#include "core/engine/device/gpu_arena.h"

namespace edgewise {
namespace {

Adjacency edges_on_gpu(GpuArena& arena, const Adjacency& edges) {
    const auto view = edges.view();
    std::int64_t longest_row = 0;
    for (std::int64_t row = 0; row < view.rows(); ++row)
        longest_row = std::max(longest_row, view.offsets[row + 1] - view.offsets[row]);
    Adjacency copy;
    copy.on_gpu = {arena.upload(view.offsets), arena.upload(view.columns),
                   arena.upload(view.weights), arena.upload(view.row_scales), longest_row};
    return copy;
}

}  // namespace

Block uploaded(Gpu& gpu, Stream stream, const Block& block) {
    const auto arena = std::make_shared<GpuArena>(gpu, stream);
    const auto [destinations, sources, positions, degrees, features] = block.lists();
    Block copy;
    copy.gpu_memory = arena;
    copy.is_compact = block.is_compact;
    copy.destinations = block.destinations;
    copy.sources = block.sources;
    copy.on_gpu = {arena->upload(destinations), arena->upload(sources), arena->upload(positions),
                   arena->upload(degrees), arena->upload(features)};
    for (const auto& one_way : block.by_direction)
        copy.by_direction.push_back(uploaded(gpu, stream, one_way));
    copy.edges = edges_on_gpu(*arena, block.edges);
    if (block.reversed.rows() > 0) copy.reversed = edges_on_gpu(*arena, block.reversed);
    copy.relations.counts = block.relations.counts;
    if (block.relations.counts.empty()) return copy;
    for (const auto member : {&RelationRows::means, &RelationRows::means_reversed,
                              &RelationRows::sums, &RelationRows::sums_reversed})
        copy.relations.*member = edges_on_gpu(*arena, block.relations.*member);
    return copy;
}

FeatureRows uploaded(Gpu& gpu, Stream stream, const FeatureRows& rows) {
    const auto arena = std::make_shared<GpuArena>(gpu, stream);
    FeatureRows copy;
    copy.gpu_memory = arena;
    copy.dense_on_gpu = arena->upload(std::span(rows.dense));
    if (!rows.dense.empty()) return copy;
    copy.sparse = edges_on_gpu(*arena, rows.sparse);
    copy.sparse_reversed = edges_on_gpu(*arena, rows.sparse_reversed);
    return copy;
}

}  // namespace edgewise
