#pragma once

#include <optional>

#include "core/data/layouts/graph_files.h"

namespace edgewise {

/// Recognises PyG's partition directories, DGL's Reddit, and the layouts of OGB, TU, HeCo and
/// GraphSAINT. Edges and features are preprocessed as in each dataset's reference training code.
std::optional<GraphFiles> find_standard_layout(const InputFile& folder,
                                               std::optional<LabelKind> kind);

}  // namespace edgewise
