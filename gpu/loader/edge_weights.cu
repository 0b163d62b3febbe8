#include "gpu/loader/block_steps.cuh"

// The arithmetic follows EdgeWeigher and `transpose` operation for operation, so that the blocks
// match the CPU's bit for bit.
namespace edgewise::gpu {
namespace {

__device__ float inverse_root(std::int64_t degree) {
    return 1 / sqrtf(float(degree < 1 ? 1 : degree));
}

/// The in-degree in the whole graph, including any added self-loop.
__device__ std::int64_t whole_degree(GraphView graph, NodeId node, bool self_loops) {
    return graph.degree(node) + (self_loops && graph.loops(node) == 0 ? 1 : 0);
}

struct BlockWeigher {
    GraphView graph;
    Aggregation aggregation;
    bool self_loops;
    AdjacencyView edges;
    std::span<const NodeId> destinations;

    __device__ float row_scale(std::int64_t row) const {
        const auto drawn = edges.offsets[row + 1] - edges.offsets[row];
        if (aggregation == Aggregation::Mean) return 1 / float(drawn < 1 ? 1 : drawn);
        if (aggregation == Aggregation::SymmetricInBlock) return inverse_root(drawn);
        const auto degree = whole_degree(graph, destinations[row], self_loops);
        if (aggregation == Aggregation::SymmetricInGraph) return inverse_root(degree);
        return drawn == 0 ? 1 : float(degree) / float(drawn);
    }

    /// With `self_loops` a node's loop is always present, so it is not scaled up.
    __device__ bool is_certain(std::int64_t row, EdgeId edge) const {
        return self_loops && edges.columns[edge] == destinations[row];
    }

    /// Each drawn edge stands for an equal share of the node's edges. All lanes call it.
    __device__ void weigh_in_graph(std::int64_t row, int lane, std::span<float> weights) const {
        const auto first = edges.offsets[row] + lane;
        int drawn = 0;
        for (auto edge = first; edge < edges.offsets[row + 1]; edge += warp_size)
            drawn += is_certain(row, edge) ? 0 : 1;
        drawn = warp_sum(drawn);
        const auto node = destinations[row];
        const float stands_for =
            drawn == 0
                ? 1
                : float(graph.degree(node) - (self_loops ? graph.loops(node) : 0)) / float(drawn);
        for (auto edge = first; edge < edges.offsets[row + 1]; edge += warp_size) {
            weights[edge] = inverse_root(whole_degree(graph, edges.columns[edge], self_loops)) *
                            (is_certain(row, edge) ? 1 : stands_for);
        }
    }
};

/// Each source's edges are counted in the table, on top of its idle value.
void weigh_in_block(const Queue& queue, std::span<const std::int32_t> sources,
                    std::span<float> weights, std::span<std::int32_t> table) {
    const auto count = std::ssize(sources);
    queue.for_each(count, [=] __device__(EdgeId edge) { atomicAdd(&table[sources[edge]], -1); });
    queue.for_each(count, [=] __device__(EdgeId edge) {
        weights[edge] = inverse_root(unmentioned - table[sources[edge]]);
    });
    queue.for_each(count, [=] __device__(EdgeId edge) { table[sources[edge]] = unmentioned; });
}

/// Fills in each reversed edge's position, and returns their offsets.
std::span<const EdgeId> sort_by_source(const Queue& queue, GpuArena& arena, AdjacencyView edges,
                                       std::int64_t sources, std::span<EdgeId> positions) {
    auto scratch = queue.arena();
    const auto sorted = scratch.make<std::int32_t>(edges.entries());
    sort_pairs(queue, edges.columns, numbers_below(queue, scratch, edges.entries()),
               std::int32_t(sources - 1), sorted, positions);
    const auto offsets = arena.make<EdgeId>(sources + 1);
    queue.for_each(sources + 1, [=] __device__(std::int64_t source) {
        offsets[source] =
            first_where(std::ssize(sorted), [&](EdgeId at) { return sorted[at] >= source; });
    });
    return offsets;
}

}  // namespace

void weigh(const Queue& queue, GpuArena& arena, GraphView graph, const BlockOptions& options,
           Block& block, std::span<std::int32_t> node_table) {
    const auto kind = options.aggregation;
    if (kind == Aggregation::None || kind == Aggregation::Unweighted) return;
    auto& edges = block.edges.on_gpu;
    const BlockWeigher weigher{graph, kind, options.self_loops, edges, block.on_gpu.destinations};
    const auto row_scales = arena.make<float>(edges.rows());
    queue.for_each(edges.rows(),
                   [=] __device__(std::int64_t row) { row_scales[row] = weigher.row_scale(row); });
    edges.row_scales = row_scales;
    if (kind == Aggregation::Sum || kind == Aggregation::Mean) return;
    const auto weights = arena.make<float>(edges.entries());
    edges.weights = weights;
    if (kind == Aggregation::SymmetricInBlock) {
        weigh_in_block(queue, edges.columns, weights, node_table);
        return;
    }
    queue.for_each_warp(edges.rows(), [=] __device__(std::int64_t row, int lane) {
        weigher.weigh_in_graph(row, lane, weights);
    });
}

void find_degrees(const Queue& queue, GpuArena& arena, GraphView graph, const BlockOptions& options,
                  Block& block) {
    const auto nodes = block.on_gpu.sources;
    const auto degrees = arena.make<std::int32_t>(std::ssize(nodes));
    const bool self_loops = options.self_loops;
    queue.for_each(std::ssize(nodes), [=] __device__(std::int64_t at) {
        degrees[at] = std::int32_t(whole_degree(graph, nodes[at], self_loops));
    });
    block.on_gpu.source_degrees = degrees;
}

void reverse(const Queue& queue, GpuArena& arena, const BlockOptions& options, Block& block) {
    const auto edges = block.edges.on_gpu;
    auto scratch = queue.arena();
    const auto positions =
        (options.for_edge_layers ? arena : scratch).make<EdgeId>(edges.entries());
    const auto offsets = sort_by_source(queue, arena, edges, block.source_count(), positions);
    const auto columns = arena.make<std::int32_t>(edges.entries());
    const auto weights = arena.make<float>(edges.row_scales.empty() ? 0 : edges.entries());
    queue.for_each(edges.entries(), [=] __device__(EdgeId at) {
        const auto edge = positions[at];
        const auto row = row_of_edge(edges.offsets, edge);
        columns[at] = std::int32_t(row);
        if (!weights.empty())
            weights[at] = edges.row_scales[row] * (edges.weights.empty() ? 1 : edges.weights[edge]);
    });
    block.reversed.on_gpu = {offsets, columns, weights};
    if (options.for_edge_layers) block.on_gpu.reversed_positions = positions;
}

}  // namespace edgewise::gpu
