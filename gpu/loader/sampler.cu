#include "gpu/loader/block_steps.cuh"
#include "gpu/loader/loader.cuh"

namespace edgewise::gpu {
namespace {

/// Floyd's algorithm, as on the CPU. It searches the positions drawn so far instead of keeping a
/// table.
__device__ void draw_positions(std::span<std::int32_t> positions, std::int64_t degree,
                               RandomKey key) {
    RandomStream random(key);
    const auto count = std::ssize(positions);
    for (std::int64_t drawn = 0; drawn < count; ++drawn) {
        const auto limit = degree - count + drawn;
        const auto candidate = random.below(limit + 1);
        bool is_taken = false;
        for (std::int64_t at = 0; at < drawn; ++at)
            is_taken = is_taken || positions[at] == candidate;
        positions[drawn] = std::int32_t(is_taken ? limit : candidate);
    }
}

/// The destinations, and then each edge's source.
struct Mentions : DrawnEdges {
    __device__ NodeId node(std::int64_t at) const {
        const auto rows = std::ssize(destinations);
        return at < rows ? destinations[at] : columns[at - rows];
    }
};

class NeighborBlocks : public GpuSampler {
public:
    NeighborBlocks(const Queue& queue, GpuSampling sampling)
        : queue_(queue),
          sampling_(std::move(sampling)),
          memory_(queue.arena()),
          node_table_(memory_.make<std::int32_t>(std::ssize(sampling_.offsets) - 1)) {
        queue_.fill_bytes(node_table_, unmentioned_byte);
    }

    std::vector<Block> build(std::span<const NodeId> targets, std::int64_t step) override {
        queue_.select();
        const auto arena = std::make_shared<GpuArena>(queue_.arena());
        const auto& options = sampling_.blocks;
        const bool uses_edges = options.aggregation != Aggregation::None;
        const GraphView graph{sampling_.offsets, sampling_.sources};
        const auto key = RandomKey(sampling_.seed, Purpose::Sampling).with(step);
        const auto own_targets = arena->make<NodeId>(std::ssize(targets));
        check(cudaMemcpyAsync(own_targets.data(), targets.data(), targets.size_bytes(),
                              cudaMemcpyDeviceToDevice, queue_.handle));

        std::vector<Block> blocks(options.layers);
        std::span<const NodeId> frontier = own_targets;
        for (int hop = 0; hop < options.layers; ++hop) {
            auto edges =
                draw_neighbors(queue_, *arena, graph, frontier,
                               uses_edges ? sampling_.neighbors.at(hop) : 0, key.with(hop));
            if (uses_edges && options.self_loops) edges = with_missing_loops(queue_, *arena, edges);
            Block& block = blocks[options.layers - 1 - hop];
            const bool is_input = hop + 1 == options.layers;
            block.gpu_memory = arena;
            block.is_compact = options.compact_input || !is_input;
            block.edges.on_gpu = edges.view();
            block.on_gpu = {frontier};
            weigh(queue_, *arena, graph, options, block, node_table_);
            if (!block.is_compact) break;
            frontier = block.on_gpu.sources = compact(queue_, *arena, edges, node_table_);
            if (options.for_edge_layers) find_degrees(queue_, *arena, graph, options, block);
            if (options.reverses(is_input)) reverse(queue_, *arena, options, block);
        }
        return blocks;
    }

private:
    Queue queue_;
    GpuSampling sampling_;
    GpuArena memory_;
    std::span<std::int32_t> node_table_;
};

}  // namespace

DrawnEdges draw_neighbors(const Queue& queue, GpuArena& arena, GraphView graph,
                          std::span<const NodeId> destinations, std::int64_t count, RandomKey key) {
    const auto rows = std::ssize(destinations);
    auto scratch = queue.arena();
    // Read these only once, since the graph may be in pinned host memory.
    const auto starts = scratch.make<EdgeId>(rows);
    const auto degrees = scratch.make<std::int64_t>(rows);
    const auto offsets = arena.make<EdgeId>(rows + 1);
    const bool takes_all = count == all_neighbors;
    queue.for_each(rows, [=] __device__(std::int64_t row) {
        starts[row] = graph.offsets[destinations[row]];
        degrees[row] = graph.offsets[destinations[row] + 1] - starts[row];
        offsets[row] = takes_all || degrees[row] < count ? degrees[row] : count;
    });
    sum_up(queue, offsets);
    const DrawnEdges edges{destinations, offsets, arena.make<std::int32_t>(queue.last_of(offsets)),
                           takes_all ? INT64_MAX - 1 : count};

    queue.for_each(takes_all ? 0 : rows, [=] __device__(std::int64_t row) {
        if (degrees[row] <= count) return;
        draw_positions(edges.columns.subspan(offsets[row], count), degrees[row],
                       key.with(destinations[row]));
    });
    for_each_edge(queue, edges.view(), [=] __device__(std::int64_t row, EdgeId edge) {
        const bool is_whole = takes_all || degrees[row] <= count;
        edges.columns[edge] =
            graph.sources[starts[row] + (is_whole ? edge - offsets[row] : edges.columns[edge])];
    });
    return edges;
}

DrawnEdges with_missing_loops(const Queue& queue, GpuArena& arena, DrawnEdges edges) {
    const auto rows = std::ssize(edges.destinations);
    const auto offsets = arena.make<EdgeId>(rows + 1);
    queue.for_each_warp(rows, [=] __device__(std::int64_t row, int lane) {
        bool has_loop = false;
        for (auto edge = edges.offsets[row] + lane; edge < edges.offsets[row + 1];
             edge += warp_size)
            has_loop = has_loop || edges.columns[edge] == edges.destinations[row];
        const int added = __ballot_sync(all_lanes, has_loop) == 0 ? 1 : 0;
        if (lane == 0) offsets[row] = edges.offsets[row + 1] - edges.offsets[row] + added;
    });
    sum_up(queue, offsets);
    const DrawnEdges looped{edges.destinations, offsets,
                            arena.make<std::int32_t>(queue.last_of(offsets)),
                            edges.longest_row + 1};
    for_each_edge(queue, looped.view(), [=] __device__(std::int64_t row, EdgeId edge) {
        const auto earlier = edges.offsets[row] + edge - offsets[row];
        looped.columns[edge] =
            earlier < edges.offsets[row + 1] ? edges.columns[earlier] : edges.destinations[row];
    });
    return looped;
}

std::span<const NodeId> compact(const Queue& queue, GpuArena& arena, DrawnEdges edges,
                                std::span<std::int32_t> first_mention) {
    const Mentions mentions{edges};
    const auto count = std::ssize(edges.destinations) + std::ssize(edges.columns);
    if (count >= unmentioned) {
        throw InputError(
            tr("A layer of the batch has %1 edges, too many to sample on a GPU.", count),
            tr("Lower --batch-size or --neighbors."));
    }
    queue.for_each(count, [=] __device__(std::int64_t at) {
        atomicMin(&first_mention[mentions.node(at)], std::int32_t(at));
    });
    auto scratch = queue.arena();
    const auto places = scratch.make<std::int64_t>(count + 1);
    queue.for_each(count, [=] __device__(std::int64_t at) {
        places[at] = first_mention[mentions.node(at)] == at ? 1 : 0;
    });
    sum_up(queue, places);
    const auto sources = arena.make<NodeId>(queue.last_of(places));
    queue.for_each(count, [=] __device__(std::int64_t at) {
        const auto node = mentions.node(at);
        const auto first = first_mention[node];
        if (first == at) sources[places[at]] = node;
        const auto edge = at - std::ssize(edges.destinations);
        if (edge >= 0) edges.columns[edge] = std::int32_t(places[first]);
    });
    queue.for_each(std::ssize(sources),
                   [=] __device__(std::int64_t at) { first_mention[sources[at]] = unmentioned; });
    return sources;
}

std::unique_ptr<GpuSampler> make_sampler(const Queue& queue, const GpuSampling& sampling) {
    return std::make_unique<NeighborBlocks>(queue, sampling);
}

}  // namespace edgewise::gpu
