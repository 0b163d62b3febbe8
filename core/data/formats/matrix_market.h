#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/graph.h"

namespace edgewise {

/// The entry (i, j) is an edge from i to j, here numbered from 0, unless its value is zero.
struct MarketMatrix {
    NodeId rows = 0;
    NodeId columns = 0;
    /// Entries in the file. A symmetric matrix stores one triangle, and `edges` has both.
    std::int64_t stored = 0;
    EdgeList edges;
};

bool is_matrix_market(const InputFile& file);

/// Reads the coordinate and array forms, with real, integer or no values.
MarketMatrix read_matrix_market(const InputFile& file, const Progress& progress = {});

}  // namespace edgewise
