#pragma once

#include <optional>

#include "core/data/layouts/graph_files.h"

namespace edgewise {

/// Recognises the published layouts of many small graphs: the TU format, with folds in a JSON file
/// if there is one, and OGB's for graph property prediction. `kind` is the user's choice, if any.
std::optional<GraphFiles> find_collection_layout(const InputFile& folder,
                                                 std::optional<LabelKind> kind);

/// The files of OGB's first split: training, validation and test. Empty if there is none.
std::vector<InputFile> ogb_split_files(const InputFile& folder);

}  // namespace edgewise
