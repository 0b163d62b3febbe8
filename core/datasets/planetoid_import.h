#pragma once

#include <filesystem>

#include "core/graph/raw_graph.h"

namespace edgewise {

/// Reads the eight files `ind.<name>.*`. `graph_file` is the one that ends in `.graph`.
RawGraph read_planetoid(const std::filesystem::path& graph_file);

}  // namespace edgewise
