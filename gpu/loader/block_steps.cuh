#pragma once

#include <bit>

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
    std::int64_t longest_row = 0;

    AdjacencyView view() const { return {offsets, columns, {}, {}, longest_row}; }
};

template <typename Body>
struct EdgeFinder {
    AdjacencyView edges;
    /// If it is not zero, each row has 2^slot_bits items, of which some may have no edge.
    int slot_bits;
    Body body;

    __device__ void operator()(std::int64_t item) const {
        const auto row = slot_bits > 0 ? item >> slot_bits : row_of_edge(edges.offsets, item);
        const auto edge = slot_bits > 0 ? edges.offsets[row] + item - (row << slot_bits) : item;
        if (edge < edges.offsets[row + 1]) body(row, edge);
    }
};

/// Calls `body(row, edge)` with one thread for each edge. Only long rows need a search.
template <typename Body>
void for_each_edge(const Queue& queue, AdjacencyView edges, const Body& body) {
    const int slot_bits = edges.longest_row <= 2 * warp_size
                              ? int(std::bit_width(std::max(unsigned(edges.longest_row), 2U) - 1))
                              : 0;
    queue.for_each(slot_bits > 0 ? edges.rows() << slot_bits : edges.entries(),
                   EdgeFinder<Body>{edges, slot_bits, body});
}

/// Samples the same neighbours as the CPU's neighbour sampler, from the same random numbers.
DrawnEdges draw_neighbors(const Queue& queue, GpuArena& arena, GraphView graph,
                          std::span<const NodeId> destinations, std::int64_t count, RandomKey key);

DrawnEdges with_missing_loops(const Queue& queue, GpuArena& arena, DrawnEdges edges);

/// Two steps share a table with an entry for each node. Between calls, all of its bytes have this
/// value.
inline constexpr int unmentioned_byte = 0x7F;
inline constexpr std::int32_t unmentioned = 0x01010101 * unmentioned_byte;

/// Adds the weights to a block whose columns are still node IDs.
void weigh(const Queue& queue, GpuArena& arena, GraphView graph, const BlockOptions& options,
           Block& block, std::span<std::int32_t> node_table);

/// Renumbers the columns, and returns the sources: the destinations, and then the other nodes in
/// the order in which they first appear.
std::span<const NodeId> compact(const Queue& queue, GpuArena& arena, DrawnEdges edges,
                                std::span<std::int32_t> first_mention);

/// These complete a compact block.
void find_degrees(const Queue& queue, GpuArena& arena, GraphView graph, const BlockOptions& options,
                  Block& block);
void reverse(const Queue& queue, GpuArena& arena, const BlockOptions& options, Block& block);

}  // namespace edgewise::gpu
