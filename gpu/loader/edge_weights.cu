#include "gpu/loader/block_steps.cuh"

// The arithmetic follows EdgeWeigher and `transpose` operation for operation, so that the blocks
// match the CPU's bit for bit.
namespace edgewise::gpu {
namespace {

__device__ float inverse_root(std::int64_t degree) {
    return 1 / sqrtf(float(degree < 1 ? 1 : degree));
}

struct BlockWeigher {
    GraphView graph;
    Aggregation aggregation;
    bool self_loops;
    AdjacencyView edges;
    std::span<const EdgeId> reversed_offsets;
    /// The destinations come first in these two.
    std::span<const NodeId> sources;
    std::span<const std::int32_t> degrees;

    __device__ float row_scale(std::int64_t row) const {
        const auto drawn = edges.offsets[row + 1] - edges.offsets[row];
        if (aggregation == Aggregation::Sum)
            return drawn == 0 ? 1 : float(degrees[row]) / float(drawn);
        if (aggregation == Aggregation::Mean) return 1 / float(drawn < 1 ? 1 : drawn);
        return inverse_root(aggregation == Aggregation::SymmetricInBlock ? drawn : degrees[row]);
    }

    /// With `self_loops` a node's loop is always present, so it is not scaled up.
    __device__ bool is_certain(std::int64_t row, EdgeId edge) const {
        return self_loops && edges.columns[edge] == row;
    }

    /// How many of the node's edges each drawn one stands for. All lanes call it.
    __device__ float stands_for(std::int64_t row, int lane) const {
        int drawn = 0;
        for (auto edge = edges.offsets[row] + lane; edge < edges.offsets[row + 1];
             edge += warp_size)
            drawn += is_certain(row, edge) ? 0 : 1;
        drawn = warp_sum(drawn);
        const auto node = sources[row];
        return drawn == 0 ? 1
                          : float(graph.degree(node) - (self_loops ? graph.loops(node) : 0)) /
                                float(drawn);
    }

    __device__ void weigh_row(std::int64_t row, int lane, std::span<float> weights) const {
        const bool in_block = aggregation == Aggregation::SymmetricInBlock;
        const float factor = in_block ? 1 : stands_for(row, lane);
        for (auto edge = edges.offsets[row] + lane; edge < edges.offsets[row + 1];
             edge += warp_size) {
            const auto source = edges.columns[edge];
            const auto degree = in_block ? reversed_offsets[source + 1] - reversed_offsets[source]
                                         : degrees[source];
            weights[edge] = inverse_root(degree) * (is_certain(row, edge) ? 1 : factor);
        }
    }
};

/// The in-degrees in the whole graph, including any added self-loop.
std::span<const std::int32_t> degrees_of(const Queue& queue, GpuArena& arena, GraphView graph,
                                         std::span<const NodeId> nodes, bool self_loops) {
    const auto degrees = arena.make<std::int32_t>(std::ssize(nodes));
    queue.for_each(std::ssize(nodes), [=] __device__(std::int64_t at) {
        const bool gains_loop = self_loops && graph.loops(nodes[at]) == 0;
        degrees[at] = std::int32_t(graph.degree(nodes[at])) + (gains_loop ? 1 : 0);
    });
    return degrees;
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

AdjacencyView weighed(const Queue& queue, GpuArena& arena, const BlockWeigher& weigher) {
    const auto edges = weigher.edges;
    const auto kind = weigher.aggregation;
    if (kind == Aggregation::None || kind == Aggregation::Unweighted) return edges;
    const bool has_weights =
        kind == Aggregation::SymmetricInBlock || kind == Aggregation::SymmetricInGraph;
    const auto row_scales = arena.make<float>(edges.rows());
    const auto weights = arena.make<float>(has_weights ? edges.entries() : 0);
    queue.for_each(edges.rows(),
                   [=] __device__(std::int64_t row) { row_scales[row] = weigher.row_scale(row); });
    queue.for_each_warp(has_weights ? edges.rows() : 0, [=] __device__(std::int64_t row, int lane) {
        weigher.weigh_row(row, lane, weights);
    });
    return {edges.offsets, edges.columns, weights, row_scales};
}

AdjacencyView reversed(const Queue& queue, GpuArena& arena, AdjacencyView edges,
                       std::span<const EdgeId> offsets, std::span<const EdgeId> positions) {
    const auto columns = arena.make<std::int32_t>(edges.entries());
    const auto weights = arena.make<float>(edges.row_scales.empty() ? 0 : edges.entries());
    queue.for_each(edges.entries(), [=] __device__(EdgeId at) {
        const auto edge = positions[at];
        const auto row = row_of_edge(edges.offsets, edge);
        columns[at] = std::int32_t(row);
        if (!weights.empty())
            weights[at] = edges.row_scales[row] * (edges.weights.empty() ? 1 : edges.weights[edge]);
    });
    return {offsets, columns, weights};
}

}  // namespace

void weigh_and_reverse(const Queue& queue, GpuArena& arena, GraphView graph,
                       const BlockOptions& options, Block& block) {
    auto& edges = block.edges.on_gpu;
    auto& lists = block.on_gpu;
    auto scratch = queue.arena();
    auto& for_lists = options.for_edge_layers ? arena : scratch;
    const bool needs_degrees = options.for_edge_layers || options.aggregation == Aggregation::Sum ||
                               options.aggregation == Aggregation::SymmetricInGraph;
    const auto degrees = degrees_of(queue, for_lists, graph,
                                    lists.sources.first(needs_degrees ? lists.sources.size() : 0),
                                    options.self_loops);
    const auto positions = for_lists.make<EdgeId>(edges.entries());
    const auto offsets = sort_by_source(queue, arena, edges, std::ssize(lists.sources), positions);
    edges = weighed(
        queue, arena,
        {graph, options.aggregation, options.self_loops, edges, offsets, lists.sources, degrees});
    block.reversed.on_gpu = reversed(queue, arena, edges, offsets, positions);
    if (!options.for_edge_layers) return;
    lists.reversed_positions = positions;
    lists.source_degrees = degrees;
}

}  // namespace edgewise::gpu
