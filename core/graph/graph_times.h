#pragma once

#include <algorithm>

#include "core/graph/graph.h"

namespace edgewise {

/// The times of a graph's nodes and edges. Either list may be empty, and may hold `no_time`.
struct GraphTimes {
    std::span<const Timestamp> of_nodes;
    /// By edge ID.
    std::span<const Timestamp> of_edges;

    /// A node without a time has always existed.
    Timestamp of_node(NodeId node) const { return of_nodes.empty() ? no_time : of_nodes[node]; }

    /// The time from which an edge and both of its nodes exist. An edge whose own time is missing
    /// could be from the future, so it counts as the latest.
    Timestamp of_edge(const Graph& graph, EdgeId position, NodeId destination) const {
        const auto of_ends = std::max(of_node(graph.sources[position]), of_node(destination));
        return of_edges.empty() ? of_ends
                                : std::max(of_ends, or_latest(of_edges[graph.edge_id(position)]));
    }

    static Timestamp or_latest(Timestamp time) { return time == no_time ? end_of_time : time; }
};

}  // namespace edgewise
