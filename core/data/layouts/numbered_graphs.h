#pragma once

#include "core/data/layouts/graph_files.h"

// Formats that hold only edges, with nodes numbered from 1. Those numbers become the node names.
namespace edgewise {

/// Unless it is `bipartite`, the matrix must be square.
GraphFiles matrix_market_files(const InputFile& file, bool bipartite);

GraphFiles metis_files(const InputFile& file);

}  // namespace edgewise
