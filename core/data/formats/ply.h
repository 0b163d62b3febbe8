#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/mesh.h"

namespace edgewise {

/// Reads a PLY mesh, as text or as binary in either byte order. Only vertex positions and faces are
/// kept.
Mesh read_ply(const InputFile& file);

}  // namespace edgewise
