#pragma once

#include "core/graph/adjacency.h"
#include "core/graph/graph.h"

namespace edgewise {

/// The part of a graph from which messages reach some nodes, its roots.
struct Neighborhood {
    /// In ascending order. The other members refer to nodes by their index in this list.
    std::vector<NodeId> nodes;
    /// Each node's distance from the roots, and the next node on a shortest path to them.
    std::vector<std::int32_t> hops;
    std::vector<std::int32_t> next;
    /// The in-edges, with their positions in the graph as `places`. The farthest nodes have none.
    Adjacency edges;
};

struct NeighborhoodLimits {
    std::int64_t hops = 2;
    /// A hop that would exceed this total keeps an even sample of each node's edges.
    std::int64_t edges = INT64_MAX;
    /// If the graph's inputs have times, later edges are left out.
    Timestamp time = end_of_time;
};

Neighborhood neighborhood_of(const Graph& graph, std::span<const NodeId> roots,
                             const NeighborhoodLimits& limits);

}  // namespace edgewise
