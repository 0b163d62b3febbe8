#pragma once

#include "gpu/loader/primitives.cuh"

// The steps that build one hop's block on the GPU. Each mirrors a step of BlockBuilder.
namespace edgewise::gpu {

struct GraphView {
    std::span<const EdgeId> offsets;
    std::span<const NodeId> sources;

    __device__ std::int64_t degree(NodeId node) const { return offsets[node + 1] - offsets[node]; }
    __device__ std::int64_t loops(NodeId node) const {
        const auto list = sources.subspan(offsets[node], degree(node));
        return first_where(std::ssize(list), [&](std::int64_t at) { return list[at] > node; }) -
               first_where(std::ssize(list), [&](std::int64_t at) { return list[at] >= node; });
    }
};

/// A block's edges while it is being built.
struct DrawnEdges {
    std::span<const NodeId> destinations;
    std::span<EdgeId> offsets = {};
    /// Node IDs, until they are compacted.
    std::span<std::int32_t> columns = {};
};

/// Samples the same neighbours as the CPU's neighbour sampler, from the same random numbers.
DrawnEdges draw_neighbors(const Queue& queue, GpuArena& arena, GraphView graph,
                          std::span<const NodeId> destinations, std::int64_t count, RandomKey key);

DrawnEdges with_missing_loops(const Queue& queue, GpuArena& arena, DrawnEdges edges);

/// `first_mention` has an entry for each node. Between calls, all of its bytes have this value.
inline constexpr int unmentioned_byte = 0x7F;

/// Renumbers the columns, and returns the sources: the destinations, and then the other nodes in
/// the order in which they first appear.
std::span<const NodeId> compact(const Queue& queue, GpuArena& arena, DrawnEdges edges,
                                std::span<std::int32_t> first_mention);

/// Adds the weights and the reversed edges to a compact block that has its edges and sources.
void weigh_and_reverse(const Queue& queue, GpuArena& arena, GraphView graph,
                       const BlockOptions& options, Block& block);

}  // namespace edgewise::gpu
