#pragma once

#include "core/base/random.h"
#include "core/graph/mesh.h"

namespace edgewise {

/// Whether any triangle has an area.
bool has_surface(const Mesh& mesh);

/// Samples points independently and uniformly by area, so any prefix is also a uniform sample. For
/// a mesh without a surface it returns the vertices in random order, repeating none until all have
/// been used. The mesh must have at least one vertex.
std::vector<Position> sample_surface(const Mesh& mesh, std::int64_t count, RandomKey key);

}  // namespace edgewise
