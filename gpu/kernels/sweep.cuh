#pragma once

#include "gpu/rows.cuh"

// A generic pass over a graph's edges, from which all layer kernels are built. A `Rule` says what
// is done for one piece of one row:
//
//     Link link(row, edge)                    read by one lane, and shared with the row's others
//     Own own(row, piece)                     what stays the same for all of the row's edges
//     Loaded load(link, piece)                the loads for an edge; several are issued at once
//     void add(state, own, loaded, site)      the arithmetic for an edge
//     void finish(state, own, row, piece)     State starts as State{}, and has merge(other)
//
// A group of lanes covers a row's pieces, so that loads coalesce. A team of one or more groups
// takes a row, and its groups take the edges in turn. A row that is cut into chunks leaves partial
// states, which a second kernel merges in order. So nothing is atomic, results repeat bit for bit,
// and the graph needs no preparation.
namespace edgewise::gpu {

struct Nothing {};

/// The defaults. A rule whose State is `Nothing` only writes to edges, and needs no `finish`.
struct BasicRule {
    using State = Nothing;
    static constexpr int edges_in_flight = 4;
    /// If set, `add` returns four numbers. Their sums over a tile's pieces go to
    /// `emit(loaded, sums)`.
    static constexpr bool sums_over_pieces = false;

    __device__ static Nothing own(std::int64_t /*row*/, const Piece& /*piece*/) { return {}; }
};

struct Site {
    std::int64_t row;
    EdgeId edge;
    Piece piece;
};

/// Lays the rows end to end, and counts each as its number of edges plus one. Chunks of equal
/// length then take about equal work, even where many rows are empty.
struct Chunking {
    Chunking(AdjacencyView edges, const Pieces& pieces, Mapping mapping, const Tuning& tuning)
        : offsets(edges.offsets),
          by_edges(mapping == Mapping::Edge),
          length_bits(
              std::countr_zero(unsigned(by_edges ? tuning.chunk_edges : tuning.hub_edges))) {
        if (by_edges || edges.longest_row >> length_bits != 0)
            chunks = divide_up(edges.entries() + edges.rows(), std::int64_t{1} << length_bits);
        const auto groups =
            edges.entries() / std::max<std::int64_t>(edges.rows(), 1) / tuning.edges_per_group;
        // Narrow teams would take too long over a row that is just short of a hub.
        const std::int64_t least = edges.longest_row <= warp_size ? 1 : 8;
        team_lanes = int(std::bit_floor(std::uint64_t(std::clamp<std::int64_t>(
            groups * pieces.lanes, std::max<std::int64_t>(pieces.lanes, least), warp_size))));
    }

    __device__ std::int64_t rows() const { return std::ssize(offsets) - 1; }
    __device__ std::int64_t start_of(std::int64_t row) const { return offsets[row] + row; }
    __device__ std::int64_t first_chunk(std::int64_t row) const {
        return start_of(row) >> length_bits;
    }
    __device__ std::int64_t last_chunk(std::int64_t row) const {
        return (start_of(row + 1) - 1) >> length_bits;
    }
    /// The row at a position, or the last one. The whole warp calls it.
    __device__ std::int64_t row_at(std::int64_t position) const {
        return first_where_in_warp(rows() - 1,
                                   [&](std::int64_t row) { return start_of(row + 1) > position; });
    }
    __device__ bool is_cut(std::int64_t row) const {
        return by_edges ? first_chunk(row) != last_chunk(row)
                        : (offsets[row + 1] - offsets[row]) >> length_bits != 0;
    }
    /// A chunk has two partial states: for the row that began before it, and the row that ends
    /// after it.
    __device__ std::int64_t partial_of(std::int64_t row, std::int64_t chunk) const {
        return 2 * chunk + (first_chunk(row) == chunk ? 1 : 0);
    }

    std::span<const EdgeId> offsets;
    bool by_edges;
    int length_bits;
    std::int64_t chunks = 0;
    int team_lanes = warp_size;
};

/// The whole warp calls it, including groups that have run out of edges.
template <typename Rule, typename State, typename Own, typename Loaded>
__device__ void add_edge(const Rule& rule, State& state, const Own& own, const Loaded& loaded,
                         const Site& site, const Pieces& pieces, bool has_edge) {
    const bool adds = has_edge && site.piece.index == pieces.own_index();
    if constexpr (Rule::sums_over_pieces) {
        Four sums;
        if (adds) sums = rule.add(state, own, loaded, site);
        merge_lanes(sums, 1, pieces.lanes);
        if (has_edge && (lane_number() & (pieces.lanes - 1)) == 0) rule.emit(loaded, sums);
    } else {
        if (adds) rule.add(state, own, loaded, site);
    }
}

/// Adds `count` edges from `site.edge` on. Each team of the warp has its own site and count.
template <typename Rule, typename Own>
__device__ auto add_edges(const Rule& rule, const Own& own, const Site& site, int count,
                          const Pieces& pieces, int team_lanes) {
    constexpr int in_flight = Rule::edges_in_flight;
    const int member = lane_number() & (team_lanes - 1);
    const int groups = team_lanes / pieces.lanes;
    const int group = member / pieces.lanes;
    typename Rule::State state{};
    for (int done = 0; __ballot_sync(all_lanes, done < count) != 0; done += team_lanes) {
        const int linked = std::min(count - done, team_lanes);
        decltype(rule.link(0, 0)) link{};
        if (member < linked) link = rule.link(site.row, site.edge + done + member);
        int first = group;
        do {
            decltype(rule.load(link, site.piece)) loaded[in_flight];
            EDGEWISE_UNROLL
            for (int turn = 0; turn < in_flight; ++turn) {
                const int at = first + turn * groups;
                const auto shared = from_lane(link, (lane_number() - member + at) % warp_size);
                if (at < linked) loaded[turn] = rule.load(shared, site.piece);
            }
            EDGEWISE_UNROLL
            for (int turn = 0; turn < in_flight; ++turn) {
                const int at = first + turn * groups;
                const Site here{site.row, site.edge + done + at, site.piece};
                add_edge(rule, state, own, loaded[turn], here, pieces, at < linked);
            }
            first += in_flight * groups;
        } while (__ballot_sync(all_lanes, first < linked) != 0);
    }
    merge_lanes(state, pieces.lanes, team_lanes);
    return state;
}

/// The merge kernel then need not search for the last row of this warp's chunk again.
__device__ inline void note_last_row(std::int64_t* last_rows, std::int64_t row) {
    if (last_rows != nullptr && blockIdx.y == 0 && lane_number() == 0)
        last_rows[warp_number()] = row;
}

/// The first warps take a chunk each. With the vertex mapping they only take its hubs, and the
/// teams of the other warps take a whole row each.
template <typename Rule>
__global__ void __launch_bounds__(block_size)
    sweep_kernel(Chunking chunking, Pieces pieces, Rule rule, typename Rule::State* partials,
                 std::int64_t* last_rows) {
    const auto warp = warp_number();
    const bool has_chunk = warp < chunking.chunks;
    if (!has_chunk && chunking.by_edges) return;
    const bool only_hubs = has_chunk && !chunking.by_edges;
    const auto piece = pieces.at(pieces.own_index());
    int team_lanes = chunking.team_lanes;
    auto first = (warp - chunking.chunks) * (warp_size / team_lanes);
    auto last = std::min(first + warp_size / team_lanes, chunking.rows()) - 1;
    std::int64_t begin = 0;
    std::int64_t end = INT64_MAX;
    if (has_chunk) {
        begin = warp << chunking.length_bits;
        end = (warp + 1) << chunking.length_bits;
        first = chunking.row_at(begin);
        last = chunking.row_at(end - 1);
        note_last_row(last_rows, last);
        if (only_hubs || last - first < 2) team_lanes = warp_size;
    }
    // Only a chunk's first and last rows can be hubs.
    for (; first <= last;
         first = only_hubs && first < last ? last : first + warp_size / team_lanes) {
        const auto wanted = first + lane_number() / team_lanes;
        const auto row = std::min(wanted, last);
        const bool is_cut = chunking.is_cut(row);
        const bool takes = wanted == row && (chunking.by_edges || is_cut == has_chunk);
        const auto from = std::max(chunking.offsets[row], begin - row);
        const auto to = std::min(chunking.offsets[row + 1], end - row);
        const auto own = rule.own(row, piece);
        [[maybe_unused]] const auto state = add_edges(
            rule, own, {row, from, piece}, takes ? int(to - from) : 0, pieces, team_lanes);
        if constexpr (!std::is_empty_v<typename Rule::State>) {
            const bool leads = takes && piece.index == pieces.own_index() &&
                               (lane_number() & (team_lanes - 1)) < pieces.lanes;
            if (!leads) continue;
            if (is_cut) {
                partials[chunking.partial_of(row, warp) * pieces.count + piece.index] = state;
            } else {
                rule.finish(state, own, row, piece);
            }
        }
    }
}

/// Each warp finishes the cut row that begins in its chunk, if one does.
template <typename Rule>
__global__ void __launch_bounds__(block_size)
    merge_kernel(Chunking chunking, Pieces pieces, Rule rule, typename Rule::State* partials,
                 const std::int64_t* last_rows) {
    const auto warp = warp_number();
    if (warp >= chunking.chunks) return;
    const auto row = last_rows[warp];
    if (!chunking.is_cut(row) || chunking.first_chunk(row) != warp) return;
    const auto piece = pieces.at(pieces.own_index());
    const auto* own_partials = partials + piece.index;
    const auto last = chunking.last_chunk(row);
    typename Rule::State state{};
    EDGEWISE_UNROLL_4
    for (auto chunk = warp + lane_number() / pieces.lanes; chunk <= last;
         chunk += warp_size / pieces.lanes)
        state.merge(own_partials[(2 * chunk + (chunk == warp ? 1 : 0)) * pieces.count]);
    merge_lanes(state, pieces.lanes, warp_size);
    if (piece.index == pieces.own_index() && lane_number() < pieces.lanes)
        rule.finish(state, rule.own(row, piece), row, piece);
}

/// The compute stream, and the mapping for its sweeps.
struct Sweeper : Queue {
    Mapping mapping;

    template <typename Rule>
    void sweep(AdjacencyView edges, const Pieces& pieces, const Rule& rule) const {
        using State = Rule::State;
        const Chunking chunking(edges, pieces, mapping, gpu.tuning);
        const auto blocks_for = [&](std::int64_t warps) {
            return dim3(unsigned(divide_up(warps, warps_per_block)), pieces.tiles());
        };
        const auto merged = !std::is_empty_v<State> && chunking.chunks > 1 ? chunking.chunks : 0;
        auto scratch = arena();
        auto* partials = scratch.make<State>(2 * merged * pieces.count).data();
        auto* last_rows = scratch.make<std::int64_t>(merged).data();
        const auto row_warps =
            chunking.by_edges ? 0 : divide_up(edges.rows(), warp_size / chunking.team_lanes);
        launch(sweep_kernel<Rule>, blocks_for(chunking.chunks + row_warps), chunking, pieces, rule,
               partials, last_rows);
        if constexpr (!std::is_empty_v<State>)
            launch(merge_kernel<Rule>, blocks_for(merged), chunking, pieces, rule, partials,
                   static_cast<const std::int64_t*>(last_rows));
    }
};

}  // namespace edgewise::gpu
