#pragma once

#include "core/base/progress.h"
#include "core/data/layouts/mesh_folder.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Samples each mesh into a point cloud. Classes are numbered in order of name.
RawGraph read_meshes(const std::filesystem::path& folder, const std::vector<ListedMesh>& meshes,
                     const Progress& progress);

/// Makes a seeded fifth of each class's training shapes the validation shapes.
void hold_out_validation_shapes(RawGraph& graph);

}  // namespace edgewise
