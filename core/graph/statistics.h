#pragma once

#include <cstdint>
#include <vector>

#include "core/graph/graph.h"
#include "core/graph/node_data.h"

namespace edgewise {

struct GraphStatistics {
    std::int64_t self_loops = 0;
    /// Nodes with no edge to or from another node.
    std::int64_t isolated = 0;
    std::int64_t max_degree = 0;
    /// Entry 0 counts nodes of in-degree 0; entry i, those in [2^(i-1), 2^i).
    std::vector<std::int64_t> degree_histogram;

    bool operator==(const GraphStatistics&) const = default;
};

/// Pass `symmetric` if every edge is known to have its reverse, which saves a pass over the edges.
GraphStatistics graph_statistics(const Graph& graph, bool symmetric = false);

/// Whether every edge has its reverse.
bool is_symmetric(const Graph& graph);

/// How many nodes carry each label.
std::vector<std::int64_t> class_sizes(const Labels& labels, NodeId node_count);

}  // namespace edgewise
