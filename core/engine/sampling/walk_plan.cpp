#include "core/engine/sampling/walk_plan.h"

#include <algorithm>
#include <bit>

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace edgewise {
namespace {

/// All walks take a step together, so that their reads of memory overlap.
std::vector<NodeId> visited_nodes(const Graph& graph, const WalkOptions& walks, RandomKey key) {
    RandomStream random(key);
    std::vector<NodeId> visited(walks.roots * (walks.length + 1));
    for (NodeId& root : std::span(visited).first(walks.roots))
        root = static_cast<NodeId>(random.below(graph.node_count()));
    for (auto at = walks.roots; at < std::ssize(visited); ++at) {
        const NodeId last = visited[at - walks.roots];
        const auto neighbors = graph.in_neighbors(last);
        visited[at] = neighbors.empty() ? last : neighbors[random.below(std::ssize(neighbors))];
    }
    return visited;
}

/// Each node has a membership bit for each of 64 subgraphs, so one pass counts all 64.
void count_appearances(const Graph& graph, std::span<const std::uint64_t> memberships,
                       WalkFactors& counts) {
    parallel_for(graph.node_count(), 4096, [&](std::int64_t first, std::int64_t end) {
        for (auto node = first; node < end; ++node) {
            const auto own = memberships[node];
            if (own == 0) continue;
            counts.nodes[node] += float(std::popcount(own));
            for (auto edge = graph.offsets[node]; edge < graph.offsets[node + 1]; ++edge)
                counts.edges[edge] += float(std::popcount(own & memberships[graph.sources[edge]]));
        }
    });
}

}  // namespace

WalkFactors estimate_walk_factors(const Graph& graph, const WalkOptions& walks,
                                  std::int64_t coverage, const Progress& progress) {
    WalkFactors counts{std::vector<float>(graph.node_count(), 1),
                       std::vector<float>(graph.edge_count(), 1)};
    std::vector<std::uint64_t> memberships;
    const auto wanted = coverage * graph.node_count();
    std::int64_t subgraphs = 0;
    for (std::int64_t held = 0; held < wanted;) {
        progress.update(tr("Estimating GraphSAINT's normalisation"), double(held) / double(wanted));
        memberships.assign(graph.node_count(), 0);
        for (std::uint64_t bit = 1; bit != 0 && held < wanted; bit <<= 1U) {
            const auto key = RandomKey(0, Purpose::Presampling).with(subgraphs++);
            for (const NodeId node : visited_nodes(graph, walks, key)) {
                held += (memberships[node] & bit) == 0 ? 1 : 0;
                memberships[node] |= bit;
            }
        }
        count_appearances(graph, memberships, counts);
    }
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (auto edge = graph.offsets[node]; edge < graph.offsets[node + 1]; ++edge)
            counts.edges[edge] = counts.nodes[node] / counts.edges[edge];
        counts.nodes[node] = float(subgraphs + 1) / counts.nodes[node];
    }
    return counts;
}

std::int64_t WalkPlan::steps_per_epoch() const {
    return divide_up(graph_.node_count(), walks_.roots * (walks_.length + 1));
}

std::vector<NodeId> WalkPlan::nodes_of(std::int64_t step) const {
    return visited_nodes(graph_, walks_, RandomKey(seed_, Purpose::Sampling).with(step));
}

}  // namespace edgewise
