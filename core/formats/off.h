#pragma once

#include <filesystem>

#include "core/graph/mesh.h"

namespace edgewise {

/// Reads the Object File Format as text. Colours, normals and texture coordinates are passed over.
Mesh read_off(const std::filesystem::path& path);

}  // namespace edgewise
