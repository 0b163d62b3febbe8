#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/mesh.h"

namespace edgewise {

/// Reads Stanford's polygon format, as text or as binary in either byte order. All but the
/// positions of vertices and the corners of faces is passed over.
Mesh read_ply(const InputFile& file);

}  // namespace edgewise
