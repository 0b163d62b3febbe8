#pragma once

#include <bit>

#include "gpu/warp.cuh"

// A generic pass over a graph's edges, from which all layer kernels are built. A `Rule` says what
// is done for one column of one row:
//
//     struct State { void merge(const State&); };   // starts as State{}
//     void add(State&, std::int64_t row, EdgeId edge, int column) const;
//     void finish(const State&, std::int64_t row, int column) const;
//
// A warp's lanes run along the columns, so that loads coalesce. If there are few columns, groups of
// lanes take a row's edges in turn, and shuffles merge them. A row that is cut into chunks leaves
// partial states, which a second kernel merges in order. So nothing is atomic, results repeat bit
// for bit, and the graph needs no preparation.
namespace edgewise::gpu {

/// For a rule that only writes to edges. It needs no `finish`.
struct NoState {};

/// Lays the rows end to end, and counts each as its number of edges plus one. Chunks of equal
/// length then take about equal work, even where many rows are empty.
struct Chunking {
    Chunking(AdjacencyView edges, Mapping mapping, int column_count)
        : offsets(edges.offsets),
          by_edges(mapping == Mapping::Edge),
          length_bits(by_edges ? 7 : 9),
          total(edges.entries() + edges.rows()),
          chunks(divide_up(total, std::int64_t{1} << length_bits)),
          columns(column_count),
          group_lanes(int(std::bit_ceil(unsigned(std::min(column_count, warp_size))))) {}

    __device__ std::int64_t rows() const { return std::ssize(offsets) - 1; }
    __device__ std::int64_t start_of(std::int64_t row) const { return offsets[row] + row; }
    __device__ std::int64_t first_chunk(std::int64_t row) const {
        return start_of(row) >> length_bits;
    }
    __device__ std::int64_t last_chunk(std::int64_t row) const {
        return (start_of(row + 1) - 1) >> length_bits;
    }
    /// The row at a position, or the last one.
    __device__ std::int64_t row_at(std::int64_t position) const {
        return first_where(rows() - 1,
                           [&](std::int64_t row) { return start_of(row + 1) > position; });
    }
    __device__ std::int64_t last_row_in(std::int64_t chunk) const {
        return row_at(((chunk + 1) << length_bits) - 1);
    }
    __device__ bool is_cut(std::int64_t row) const {
        return by_edges ? first_chunk(row) != last_chunk(row)
                        : (offsets[row + 1] - offsets[row]) >> length_bits != 0;
    }
    /// A chunk has two partial states: for the row that began before it, and the row that ends
    /// after it.
    __device__ std::int64_t partial_of(std::int64_t row, std::int64_t chunk, int column) const {
        return (2 * chunk + (first_chunk(row) == chunk ? 1 : 0)) * columns + column;
    }

    std::span<const EdgeId> offsets;
    bool by_edges;
    int length_bits;
    std::int64_t total;
    std::int64_t chunks;
    int columns;
    int group_lanes;
};

/// A thread's place in a sweep.
struct SweepLane {
    __device__ explicit SweepLane(const Chunking& chunking)
        : warp(std::int64_t{blockIdx.x} * warps_per_block + threadIdx.x / warp_size),
          group_lanes(chunking.group_lanes),
          group(int(threadIdx.x % warp_size) / group_lanes),
          column(int(blockIdx.y * warp_size + threadIdx.x % group_lanes)),
          has_column(column < chunking.columns) {}

    __device__ bool leads() const { return has_column && group == 0; }

    /// Reduces `add(state, index)` over a range, which is divided among the groups of lanes.
    template <typename State, typename Add>
    __device__ State reduce(std::int64_t begin, std::int64_t end, const Add& add) const {
        State state{};
        if (has_column) {
            const int groups = warp_size / group_lanes;
#ifdef __CUDA_ARCH__
#pragma unroll 4
#endif
            for (auto index = begin + group; index < end; index += groups) add(state, index);
        }
        if constexpr (!std::is_empty_v<State>) {
            for (int gap = group_lanes; gap < warp_size; gap *= 2)
                state.merge(from_partner(state, gap));
        }
        return state;
    }

    std::int64_t warp;
    int group_lanes;
    int group;
    int column;
    bool has_column;
};

/// The first warps take a chunk each. With the vertex mapping, the others take a whole row each.
template <typename Rule>
__global__ void __launch_bounds__(block_size)
    sweep_kernel(Chunking chunking, Rule rule, typename Rule::State* partials) {
    using State = Rule::State;
    const SweepLane lane(chunking);
    const auto offsets = chunking.offsets;
    const auto take = [&](std::int64_t row, EdgeId begin, EdgeId end) {
        [[maybe_unused]] const auto state = lane.reduce<State>(
            begin, end, [&](State& sum, EdgeId edge) { rule.add(sum, row, edge, lane.column); });
        if constexpr (!std::is_empty_v<State>) {
            if (!lane.leads()) return;
            if (chunking.is_cut(row)) {
                partials[chunking.partial_of(row, lane.warp, lane.column)] = state;
            } else {
                rule.finish(state, row, lane.column);
            }
        }
    };
    if (const auto row = lane.warp - chunking.chunks; row >= 0) {
        if (!chunking.by_edges && row < chunking.rows() && !chunking.is_cut(row))
            take(row, offsets[row], offsets[row + 1]);
        return;
    }
    const auto begin = lane.warp << chunking.length_bits;
    const auto end = (lane.warp + 1) << chunking.length_bits;
    const auto last = chunking.last_row_in(lane.warp);
    // Only a chunk's first and last rows can be hubs.
    for (auto row = chunking.row_at(begin); row <= last;
         row = chunking.by_edges || row == last ? row + 1 : last) {
        if (chunking.by_edges || chunking.is_cut(row))
            take(row, std::max(offsets[row], begin - row), std::min(offsets[row + 1], end - row));
    }
}

/// Each warp finishes the cut row that begins in its chunk, if one does.
template <typename Rule>
__global__ void __launch_bounds__(block_size)
    merge_kernel(Chunking chunking, Rule rule, typename Rule::State* partials) {
    using State = Rule::State;
    const SweepLane lane(chunking);
    if (lane.warp >= chunking.chunks) return;
    const auto row = chunking.last_row_in(lane.warp);
    if (!chunking.is_cut(row) || chunking.first_chunk(row) != lane.warp) return;
    const auto state = lane.reduce<State>(
        lane.warp, chunking.last_chunk(row) + 1, [&](State& sum, std::int64_t chunk) {
            sum.merge(partials[chunking.partial_of(row, chunk, lane.column)]);
        });
    if (lane.leads()) rule.finish(state, row, lane.column);
}

/// The compute stream, and the mapping for its sweeps.
struct Sweeper : Queue {
    Mapping mapping;

    template <typename Rule>
    void sweep(AdjacencyView edges, std::int64_t columns, const Rule& rule) const {
        using State = Rule::State;
        const Chunking chunking(edges, mapping, int(columns));
        const auto blocks_for = [&](std::int64_t warps) {
            return dim3(unsigned(divide_up(warps, warps_per_block)),
                        unsigned(divide_up(columns, warp_size)));
        };
        const bool merges = !std::is_empty_v<State> && chunking.chunks > 1;
        auto scratch = arena();
        auto* partials = scratch.make<State>(merges ? 2 * chunking.chunks * columns : 0).data();
        launch(sweep_kernel<Rule>,
               blocks_for(chunking.chunks + (chunking.by_edges ? 0 : edges.rows())), chunking, rule,
               partials);
        if constexpr (!std::is_empty_v<State>) {
            if (merges)
                launch(merge_kernel<Rule>, blocks_for(chunking.chunks), chunking, rule, partials);
        }
    }
};

}  // namespace edgewise::gpu
