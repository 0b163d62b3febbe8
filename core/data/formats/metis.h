#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/graph.h"

namespace edgewise {

/// Each edge is there in both directions, with its nodes numbered from 0.
struct MetisGraph {
    NodeId node_count = 0;
    EdgeList edges;
    /// Whether the file gives vertices sizes or weights, which are passed over.
    bool weighs_vertices = false;
};

/// Reads the graph format of METIS, KaHIP and Chaco.
MetisGraph read_metis(const InputFile& file, const Progress& progress = {});

}  // namespace edgewise
