#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/mesh.h"

namespace edgewise {

/// Reads a text OFF (Object File Format) mesh, ignoring colours, normals and texture coordinates.
Mesh read_off(const InputFile& input);

}  // namespace edgewise
