#pragma once

#include <optional>

#include "core/datasets/graph_files.h"

namespace edgewise {

/// The folder as one of OGB's, DGL's Reddit, or one of GraphSAINT's, if it is. Each treats edges
/// and features as its reference training code does.
std::optional<GraphFiles> find_standard_layout(const InputFile& folder);

}  // namespace edgewise
