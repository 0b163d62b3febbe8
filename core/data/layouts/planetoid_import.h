#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Reads the eight files `<prefix>.*`, where the prefix is such as "ind.cora".
RawGraph read_planetoid(const InputFile& folder, const std::string& prefix);

}  // namespace edgewise
