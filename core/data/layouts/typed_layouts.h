#pragma once

#include <optional>

#include "core/data/layouts/graph_files.h"

namespace edgewise {

/// Recognises the heterogeneous layouts of OGB (ogbn-mag) and HeCo (ACM and others).
std::optional<GraphFiles> find_typed_layout(const InputFile& folder);

}  // namespace edgewise
