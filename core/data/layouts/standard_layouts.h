#pragma once

#include <optional>

#include "core/data/layouts/graph_files.h"

namespace edgewise {

/// The folder as PyG's partitions, DGL's Reddit, or one of OGB's, HeCo's or GraphSAINT's sets, if
/// it is. Each set's edges and features are treated as in its reference training code.
std::optional<GraphFiles> find_standard_layout(const InputFile& folder);

}  // namespace edgewise
