#pragma once

#include <vector>

#include "core/graph/adjacency.h"
#include "core/graph/graph.h"

namespace edgewise {

/// A block's edges as R-GCN reads them: a row for each destination and type of edge into it, one
/// type after another.
struct RelationRows {
    /// How many rows each type has.
    std::vector<std::int64_t> counts;
    /// From the block's sources to these rows, and from these to its destinations.
    Adjacency means;
    Adjacency means_reversed;
    Adjacency sums;
    Adjacency sums_reversed;
};

/// The edges that one layer works on: row i of `edges` lists the input rows that feed node
/// `destinations[i]`.
///
/// In a compact block the input has a row for each of `sources`, which begin with the
/// destinations. Otherwise it has a row for every node of the graph and is read in place, which
/// spares the outermost hop both renumbering and a gathered copy.
struct Block {
    std::vector<NodeId> destinations;
    Adjacency edges;

    bool is_compact = false;
    std::vector<NodeId> sources;
    /// The transpose of `edges`, for the backward pass of a compact block.
    Adjacency reversed = {};

    /// These two are only for layers that compute on edges: each reversed edge's place in `edges`,
    /// and each source's in-degree in the whole graph, with any self-loop that it is given.
    std::vector<EdgeId> reversed_positions = {};
    std::vector<std::int32_t> source_degrees = {};
    RelationRows relations = {};
};

}  // namespace edgewise
