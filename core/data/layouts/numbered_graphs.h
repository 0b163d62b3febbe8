#pragma once

#include "core/data/layouts/graph_files.h"

// The formats that hold only edges, between nodes that are numbered from 1. Those numbers stay the
// nodes' IDs.
namespace edgewise {

/// Unless it is `bipartite`, the matrix must be square.
GraphFiles matrix_market_files(const InputFile& file, bool bipartite);

GraphFiles metis_files(const InputFile& file);

}  // namespace edgewise
