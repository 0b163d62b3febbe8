#pragma once

#include "core/graph/raw_graph.h"

// Heterogeneous graphs.
namespace edgewise {

/// More types than this probably means that a column was mistaken for a type column.
inline constexpr std::size_t most_types = 4096;

/// Throws InputError unless the name can be used in PyG's file names and keys.
void check_type_name(const std::string& name);

struct TypedNodes {
    std::string name;
    /// Its edges are not used.
    RawGraph data;
};

/// The edges of one type. Their endpoints are typed IDs, which count from 0 in each node type.
struct Relation {
    std::string name;
    std::size_t source_type = 0;
    std::size_t destination_type = 0;
    EdgeList edges = {};
    FeatureArrays features = {};
    std::vector<std::int64_t> times = {};
};

/// Builds one heterogeneous graph. If several node types have labels, only the first keeps them.
RawGraph combine_types(std::vector<TypedNodes> types, std::vector<Relation> relations);

/// Sets the edges and edge types of a graph whose node types are already set.
void set_relations(RawGraph& graph, std::vector<Relation> relations);

/// Converts `graph.edges` to CSC format. If undirected, a relation within one node type becomes
/// symmetric, and a relation between two types gets a reverse, "rev_NAME", as with PyG's
/// ToUndirected. The reverse is added to `graph.edge_types`.
GraphArrays compress_typed(RawGraph& graph, Direction direction, const Progress& progress);

}  // namespace edgewise
