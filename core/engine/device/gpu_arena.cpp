#include "core/engine/device/gpu_arena.h"

namespace edgewise {
namespace {

Adjacency edges_on_gpu(GpuArena& arena, const Adjacency& edges) {
    const auto [offsets, columns, weights, row_scales] = edges.view();
    Adjacency copy;
    copy.on_gpu = {arena.upload(offsets), arena.upload(columns), arena.upload(weights),
                   arena.upload(row_scales)};
    return copy;
}

}  // namespace

Block uploaded(Gpu& gpu, Stream stream, const Block& block) {
    const auto arena = std::make_shared<GpuArena>(gpu, stream);
    const auto [destinations, sources, positions, degrees] = block.lists();
    Block copy;
    copy.gpu_memory = arena;
    copy.is_compact = block.is_compact;
    copy.sources = block.sources;
    copy.on_gpu = {arena->upload(destinations), arena->upload(sources), arena->upload(positions),
                   arena->upload(degrees)};
    copy.edges = edges_on_gpu(*arena, block.edges);
    copy.reversed = edges_on_gpu(*arena, block.reversed);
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
