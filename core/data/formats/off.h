#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/mesh.h"

namespace edgewise {

/// Reads the Object File Format as text. Colours, normals and texture coordinates are passed over.
Mesh read_off(const InputFile& input);

}  // namespace edgewise
