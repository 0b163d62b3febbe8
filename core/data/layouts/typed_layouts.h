#pragma once

#include <optional>

#include "core/data/layouts/graph_files.h"

namespace edgewise {

/// OGB's layout for ogbn-mag, or HeCo's for ACM and its other graphs.
std::optional<GraphFiles> find_typed_layout(const InputFile& folder);

}  // namespace edgewise
