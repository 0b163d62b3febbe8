#include <metis.h>

#include <array>
#include <limits>
#include <mutex>

#include "core/base/huge_page_heap.h"
#include "core/data/partition/partitioner.h"
#include "core/graph/statistics.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

struct MetisGraph {
    std::vector<idx_t> offsets{0};
    std::vector<idx_t> neighbors;
};

double bytes_for_metis(std::int64_t nodes, std::int64_t edges) {
    // METIS keeps every coarsened graph, and a power-law graph loses few edges at each level.
    constexpr double indices_per_edge = 18;
    constexpr double indices_per_node = 30;
    return sizeof(idx_t) * (indices_per_edge * double(edges) + indices_per_node * double(nodes));
}

void require_room_for_metis(std::int64_t nodes, std::int64_t edges) {
    if (const auto obstacle = obstacle_to_metis(nodes, edges, total_memory_bytes());
        !obstacle.empty())
        throw InputError(obstacle, tr("Use the partitioner fennel."));
}

MetisGraph metis_graph_of(const Graph& graph, const Progress& progress) {
    require_room_for_metis(graph.node_count(), graph.edge_count());
    const auto cleaned = cleaned_for_metis(graph, progress);
    require_room_for_metis(graph.node_count(), cleaned.view().edge_count());
    return {{cleaned.offsets.begin(), cleaned.offsets.end()},
            {cleaned.sources.begin(), cleaned.sources.end()}};
}

/// The node weights, one per node and constraint, and the number of constraints.
std::pair<std::vector<idx_t>, idx_t> weights_for(const Graph& graph, const PartitionGoal& goal) {
    std::int64_t training = 0;
    for (NodeId node = 0; node < graph.node_count(); ++node)
        training += goal.is_training_node(node) ? 1 : 0;
    // A constraint whose weights are all zero would make METIS divide by zero.
    const bool by_role = training > 0 && training < graph.node_count();
    const bool by_edges = goal.balances_edges && graph.edge_count() > 0;
    std::vector<idx_t> weights;
    for (NodeId node = 0; (by_role || by_edges) && node < graph.node_count(); ++node) {
        const bool apart = by_role && goal.is_training_node(node);
        weights.push_back(apart ? 0 : 1);
        if (by_role) weights.push_back(apart ? 1 : 0);
        if (by_edges) weights.push_back(static_cast<idx_t>(graph.in_degree(node)));
    }
    return {weights, 1 + int{by_role} + int{by_edges}};
}

std::vector<PartId> run_metis(decltype(METIS_PartGraphKway)* method, const Graph& graph,
                              const PartitionGoal& goal, const Progress& progress) {
    // METIS can crash when asked for one part.
    if (goal.parts == 1) return std::vector<PartId>(graph.node_count(), 0);
    auto input = metis_graph_of(graph, progress);
    // So that METIS gets no null pointer for a graph without edges.
    input.neighbors.reserve(1);
    auto [weights, constraints] = weights_for(graph, goal);
    std::array<idx_t, METIS_NOPTIONS> options{};
    METIS_SetDefaultOptions(options.data());
    // METIS defaults to ten rounds of refinement per level, but only the first few gain much.
    if (method == METIS_PartGraphKway) options[METIS_OPTION_NITER] = 4;
    // Seed 0 keeps METIS's default seed, as PyG and DGL do.
    if (goal.seed != 0) options[METIS_OPTION_SEED] = static_cast<idx_t>(goal.seed % INT32_MAX);
    idx_t nodes = graph.node_count();
    auto parts = static_cast<idx_t>(goal.parts);
    idx_t cut = 0;
    std::vector<idx_t> owners(nodes);
    progress.update(tr("Running METIS"));
    // METIS's random number generator and signal handlers are global.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    const HugePageHeap heap(std::int64_t(bytes_for_metis(nodes, std::ssize(input.neighbors))));
    const int status = method(&nodes, &constraints, input.offsets.data(), input.neighbors.data(),
                              weights.empty() ? nullptr : weights.data(), nullptr, nullptr, &parts,
                              nullptr, nullptr, options.data(), &cut, owners.data());
    if (status != METIS_OK) {
        throw Error(status == METIS_ERROR_MEMORY ? tr("METIS ran out of memory.")
                                                 : tr("METIS failed with status %1.", status),
                    tr("Use the partitioner fennel."));
    }
    return {owners.begin(), owners.end()};
}

}  // namespace

std::string obstacle_to_metis(std::int64_t nodes, std::int64_t edges, std::int64_t memory_bytes) {
    if (edges > std::numeric_limits<idx_t>::max())
        return tr("The graph has %1 edges, and METIS counts them in %2 bits.", grouped(edges),
                  8 * sizeof(idx_t));
    const double bytes = bytes_for_metis(nodes, edges);
    if (bytes <= double(memory_bytes)) return {};
    return tr("METIS would need about %1, and this machine has %2.",
              readable_bytes(std::int64_t(bytes)), readable_bytes(memory_bytes));
}

GraphArrays cleaned_for_metis(const Graph& graph, const Progress& progress) {
    if (!graph.edge_types.empty() || !is_symmetric(graph)) {
        EdgeList edges;
        edges.reserve(graph.edge_count());
        for (NodeId node = 0; node < graph.node_count(); ++node) {
            for (const NodeId source : graph.in_neighbors(node)) {
                if (source != node) edges.add(source, node);
            }
        }
        return compress(graph.node_count(), std::move(edges), Direction::Undirected, progress);
    }
    GraphArrays cleaned{{0}, {}, {}, {}};
    cleaned.sources.reserve(graph.edge_count());
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        NodeId previous = -1;
        for (const NodeId source : graph.in_neighbors(node)) {
            if (std::exchange(previous, source) != source && source != node)
                cleaned.sources.push_back(source);
        }
        cleaned.offsets.push_back(std::ssize(cleaned.sources));
    }
    return cleaned;
}

std::vector<PartId> partition_by_metis(const Graph& graph, const PartitionGoal& goal,
                                       const Progress& progress) {
    return run_metis(METIS_PartGraphKway, graph, goal, progress);
}

std::vector<PartId> partition_by_metis_bisection(const Graph& graph, const PartitionGoal& goal,
                                                 const Progress& progress) {
    return run_metis(METIS_PartGraphRecursive, graph, goal, progress);
}

}  // namespace edgewise
