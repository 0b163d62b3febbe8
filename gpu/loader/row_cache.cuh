#pragma once

#include "gpu/warp.cuh"

namespace edgewise::gpu {

/// Nodes whose rows are wanted, each with the row of the output that it is to fill.
struct RowRequests {
    std::span<const NodeId> nodes;
    std::span<const std::int64_t> places;
};

/// A set-associative cache of rows in GPU memory. Each node maps to one set of 64 slots, which a
/// warp searches at once. A new row replaces the set's least recently used row.
struct SetCache {
    static constexpr int ways = 2 * warp_size;

    /// It has no slots if the bytes are too few for one set.
    SetCache(const Queue& queue, GpuArena& arena, std::int64_t bytes, std::int64_t width);

    bool has_slots() const { return !tags.empty(); }
    __device__ std::int64_t first_slot_of(NodeId node) const {
        return std::int64_t(scramble(node) % (tags.size() / ways)) * ways;
    }

    /// Each slot's node, or -1.
    std::span<NodeId> tags;
    /// The batch that last used each slot, counted from 1.
    std::span<unsigned> stamps;
    Matrix rows;
    unsigned batch = 0;
};

/// Copies the cached rows to `out`, and returns the misses. It waits for the stream.
RowRequests look_up(const Queue& queue, GpuArena& arena, SetCache cache,
                    std::span<const NodeId> nodes, Matrix out);

/// Inserts the missed rows, which must be in `out` by now. It never evicts a row of the current
/// batch.
void insert(const Queue& queue, SetCache cache, RowRequests missed, ConstMatrix out);

}  // namespace edgewise::gpu
