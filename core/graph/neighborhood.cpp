#include "core/graph/neighborhood.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace edgewise {
namespace {

struct ReachedNode {
    std::int32_t hops = 0;
    NodeId next = 0;
    std::vector<EdgeId> in_edges = {};
};

std::vector<EdgeId> chosen_in_edges(const Graph& graph, NodeId node, Timestamp time,
                                    std::int64_t most) {
    std::vector<EdgeId> all;
    for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
        if (!graph.inputs.has_times || graph.inputs.times[at] <= time) all.push_back(at);
    }
    if (std::ssize(all) <= most) return all;
    std::vector<EdgeId> some(most);
    for (std::int64_t at = 0; at < most; ++at) some[at] = all[at * std::ssize(all) / most];
    return some;
}

Neighborhood renumbered(const Graph& graph, const std::map<NodeId, ReachedNode>& reached) {
    Neighborhood result;
    result.nodes.reserve(reached.size());
    for (const auto& [node, facts] : reached) result.nodes.push_back(node);
    const auto index_of = [&](NodeId node) {
        return std::int32_t(std::ranges::lower_bound(result.nodes, node) - result.nodes.begin());
    };
    for (const auto& [node, facts] : reached) {
        result.hops.push_back(facts.hops);
        result.next.push_back(index_of(facts.next));
        for (const auto at : facts.in_edges) {
            result.edges.columns.push_back(index_of(graph.sources[at]));
            result.edges.places.push_back(at);
        }
        result.edges.end_row();
    }
    return result;
}

}  // namespace

Neighborhood neighborhood_of(const Graph& graph, std::span<const NodeId> roots,
                             const NeighborhoodLimits& limits) {
    std::map<NodeId, ReachedNode> reached;
    std::vector<NodeId> frontier;
    for (const NodeId root : roots) {
        if (reached.try_emplace(root, 0, root).second) frontier.push_back(root);
    }
    auto room = limits.edges;
    for (std::int32_t hop = 1; hop <= limits.hops && room > 0 && !frontier.empty(); ++hop) {
        std::int64_t wanted = 0;
        for (const NodeId node : frontier) wanted += graph.in_degree(node);
        // A hop that is cut leaves half of the room to those after it.
        const auto share = room / (hop < limits.hops ? 2 : 1) / std::ssize(frontier);
        const auto fan_out = wanted <= room ? INT64_MAX : std::max<std::int64_t>(share, 1);
        for (const NodeId node : std::exchange(frontier, {})) {
            const auto& edges = reached[node].in_edges =
                chosen_in_edges(graph, node, limits.time, fan_out);
            room -= std::ssize(edges);
            for (const auto at : edges) {
                if (reached.try_emplace(graph.sources[at], hop, node).second)
                    frontier.push_back(graph.sources[at]);
            }
        }
    }
    return renumbered(graph, reached);
}

}  // namespace edgewise
