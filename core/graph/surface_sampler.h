#pragma once

#include "core/base/random.h"
#include "core/graph/mesh.h"

namespace edgewise {

/// Whether any triangle has an area.
bool has_surface(const Mesh& mesh);

/// Independent points, uniform by area, so the first few are as fair a sample as all of them.
/// A mesh without a surface gives its vertices, of which it needs at least one, in random order;
/// none comes again before all have come.
std::vector<Position> sample_surface(const Mesh& mesh, std::int64_t count, RandomKey key);

}  // namespace edgewise
