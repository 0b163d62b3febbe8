#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/graph/edge_inputs.h"

namespace edgewise {

using NodeId = std::int32_t;
using EdgeId = std::int64_t;
using TypeId = std::int16_t;

/// The node IDs from 0 to `count - 1`.
std::vector<NodeId> node_range(std::int64_t count);

/// A view of a graph in CSC format, grouped by destination. An edge u→v carries a message from u to
/// v. The edges 2→0, 1→0 and 0→2 give offsets {0, 2, 2, 3}, sources {1, 2, 0} and edge IDs {1, 0,
/// 2}. Each node's in-edges are sorted by type, then by source, then by edge ID.
struct Graph {
    std::span<const EdgeId> offsets;
    std::span<const NodeId> sources;
    /// Each edge's index in the imported file. Empty if that equals its index in `sources`.
    std::span<const EdgeId> edge_ids;
    /// Empty when all weights are 1.
    std::span<const float> weights;
    /// Empty when there is one type.
    std::span<const TypeId> edge_types = {};
    /// Only if reverse edges were added. Empty if the files list every edge both ways.
    std::span<const DirectionBits> directions = {};
    /// Empty except in a model's view of the graph. Samplers and blocks read only these.
    EdgeInputs inputs = {};
    /// Only for one part of a partitioned graph, which lacks the in-edges of the other parts'
    /// nodes: every node's in-degree and number of self-loops in the whole graph.
    std::span<const std::int32_t> whole_degrees = {};
    std::span<const std::int32_t> whole_loops = {};
    /// Whether each node's in-edges are sorted by source alone. `without_types` leaves it false.
    bool lists_are_by_source = edge_types.empty();

    NodeId node_count() const { return static_cast<NodeId>(offsets.size() - 1); }
    EdgeId edge_count() const { return offsets.back(); }
    std::int64_t in_degree(NodeId node) const { return offsets[node + 1] - offsets[node]; }
    std::span<const NodeId> in_neighbors(NodeId node) const {
        return sources.subspan(offsets[node], in_degree(node));
    }
    EdgeId edge_id(EdgeId position) const {
        return edge_ids.empty() ? position : edge_ids[position];
    }
    TypeId edge_type(EdgeId position) const {
        return edge_types.empty() ? TypeId{0} : edge_types[position];
    }
    /// The end of the range of `node`'s in-edges that have the same type as the edge at `position`.
    EdgeId end_of_type(NodeId node, EdgeId position) const;
    std::int64_t whole_degree(NodeId node) const {
        return whole_degrees.empty() ? in_degree(node) : whole_degrees[node];
    }
    std::int64_t self_loops(NodeId node) const;
    Graph without_types() const {
        Graph plain = *this;
        plain.edge_types = {};
        return plain;
    }
};

/// Edges in COO format, in the order of the source file.
struct EdgeList {
    std::vector<NodeId> sources;
    std::vector<NodeId> destinations;
    /// Empty when all weights are 1.
    std::vector<float> weights;
    /// Empty unless the list holds added reverses.
    std::vector<DirectionBits> directions = {};

    void add(NodeId source, NodeId destination) {
        sources.push_back(source);
        destinations.push_back(destination);
    }
    /// Do not mix this with the unweighted overload on one list.
    void add(NodeId source, NodeId destination, float weight) {
        if (weight != 1 || !weights.empty()) {
            weights.resize(sources.size(), 1);
            weights.push_back(weight);
        }
        add(source, destination);
    }
    void reserve(std::int64_t count);
};

enum class Direction : std::uint8_t {
    AsStored,
    /// Reverse edges are added and duplicates merged, as `with_reverses` describes.
    Undirected,
};

/// Owns the arrays that a Graph views.
struct GraphArrays {
    std::vector<EdgeId> offsets;
    std::vector<NodeId> sources;
    std::vector<EdgeId> edge_ids;
    std::vector<float> weights;
    /// How many edges of the input list repeated an earlier edge.
    std::int64_t duplicates = 0;
    std::vector<TypeId> edge_types = {};
    std::vector<DirectionBits> directions = {};

    Graph view() const { return {offsets, sources, edge_ids, weights, edge_types, directions}; }
};

/// Converts an edge list to CSC format. Every node in `edges` must be in [0, node_count). If under
/// a thousandth of an unweighted list are duplicates, they are taken for accidents and give no
/// weights.
GraphArrays compress(NodeId node_count, EdgeList edges, Direction direction,
                     const Progress& progress = {});

/// The opposite of `compress`: the edges in the order of their IDs.
EdgeList edges_by_id(const Graph& graph);

}  // namespace edgewise
