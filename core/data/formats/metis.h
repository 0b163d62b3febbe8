#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/graph.h"

namespace edgewise {

/// Every edge is listed in both directions. Nodes are numbered from 0.
struct MetisGraph {
    NodeId node_count = 0;
    EdgeList edges;
    /// Whether the file has vertex sizes or weights. The reader ignores them.
    bool weighs_vertices = false;
};

/// Reads the graph format of METIS, KaHIP and Chaco.
MetisGraph read_metis(const InputFile& file, const Progress& progress = {});

}  // namespace edgewise
