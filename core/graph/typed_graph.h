#pragma once

#include "core/graph/raw_graph.h"

// Graphs with several types of node or edge.
namespace edgewise {

/// Types beyond this are more likely the values of a column that was misread.
inline constexpr std::size_t most_types = 4096;

/// The names go into PyG's file names and keys.
void check_type_name(const std::string& name);

struct TypedNodes {
    std::string name;
    /// Its edges are not used.
    RawGraph data;
};

/// Edges of one type, between typed IDs.
struct Relation {
    std::string name;
    std::size_t source_type = 0;
    std::size_t destination_type = 0;
    EdgeList edges = {};
    FeatureArrays features = {};
    std::vector<std::int64_t> times = {};
};

/// One graph of them all. Only the first type that has labels keeps them.
RawGraph combine_types(std::vector<TypedNodes> types, std::vector<Relation> relations);

/// Sets the edges and their types in a graph that has its node types.
void set_relations(RawGraph& graph, std::vector<Relation> relations);

/// Compresses `graph.edges`. If undirected, a relation within a type becomes symmetric, and one
/// between two gets a reverse, "rev_NAME", which is added to `graph.edge_types`.
GraphArrays compress_typed(RawGraph& graph, Direction direction, const Progress& progress);

}  // namespace edgewise
