#pragma once

#include "core/base/progress.h"
#include "core/data/layouts/mesh_folder.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Samples each mesh into a point cloud. Classes are numbered in order of name.
RawGraph read_meshes(const std::filesystem::path& folder, const std::vector<ListedMesh>& meshes,
                     const Progress& progress);

/// Moves a fifth of each class's training shapes to the validation set, with a fixed seed.
void hold_out_validation_shapes(RawGraph& graph);

}  // namespace edgewise
