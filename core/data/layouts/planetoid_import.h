#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Reads Planetoid's eight files `<prefix>.*`, with a prefix such as "ind.cora".
RawGraph read_planetoid(const InputFile& folder, const std::string& prefix);

}  // namespace edgewise
