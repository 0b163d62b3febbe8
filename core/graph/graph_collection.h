#pragma once

#include "core/graph/adjacency.h"
#include "core/graph/raw_graph.h"

// A collection is many small graphs, such as molecules, stored as one graph with no edges between
// them. Its labels and splits have a row for each graph.
namespace edgewise {

/// Makes `nodes` a collection. `graphs` stands for the graphs as if they were nodes without edges,
/// and gives their number, names, labels and splits. Throws InputError, naming `source`, if a graph
/// has no nodes or an edge joins two graphs.
void collect_graphs(RawGraph& nodes, std::vector<std::int32_t> graph_of_node, RawGraph graphs,
                    const std::string& source);

/// Gives each node the labels of its graph.
void spread_labels(const RawGraph& graphs, std::span<const std::int32_t> graph_of_node,
                   RawGraph& nodes);

/// A row for each graph, which lists its nodes in ascending order.
Adjacency nodes_of_graphs(std::span<const std::int32_t> graph_of_node, std::int64_t graphs);

}  // namespace edgewise
