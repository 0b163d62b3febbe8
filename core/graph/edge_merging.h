#pragma once

#include "core/graph/node_data.h"

// Makes a list of edges undirected without losing what its repeated edges say.
namespace edgewise {

/// Edges with the values that belong to them. Features and times have a row for each, or none.
struct ListedEdges {
    EdgeList edges;
    FeatureArrays features = {};
    std::vector<Timestamp> times = {};

    bool is_bare() const { return edges.weights.empty() && features.width == 0 && times.empty(); }
    /// Appends another list's edge. Both lists must have the same kinds of value.
    void append(const ListedEdges& from, EdgeId edge);
};

struct MergedEdges {
    /// Sorted by destination, then by source and time.
    ListedEdges listed;
    /// How many input edges repeated an earlier one.
    std::int64_t duplicates = 0;
};

/// Adds reverse edges, and merges all edges between the same two nodes that have the same time.
/// Their weights are added and their features averaged. Where both directions have the same totals,
/// they are one edge that is listed both ways, and count once.
MergedEdges with_reverses(NodeId node_count, ListedEdges listed, const Progress& progress = {});

}  // namespace edgewise
