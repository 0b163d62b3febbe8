#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

bool npz_holds_graph(const std::filesystem::path& path);

/// Reads PyG's keys, CSR arrays, or the layout of the heterophilous-graphs collection.
/// An archive with `pos` and no edges holds point clouds.
/// `split_file`, if not empty, is another archive that holds the split.
RawGraph read_npz_graph(const std::filesystem::path& path, const std::filesystem::path& split_file,
                        const Progress& progress);

}  // namespace edgewise
