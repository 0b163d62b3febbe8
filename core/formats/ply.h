#pragma once

#include <filesystem>

#include "core/graph/mesh.h"

namespace edgewise {

/// Reads Stanford's polygon format, as text or as binary in either byte order. All but the
/// positions of vertices and the corners of faces is passed over.
Mesh read_ply(const std::filesystem::path& path);

}  // namespace edgewise
