#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/graph/mesh.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// A dataset with a node for each shape, and no labels yet. `draw` gives the `points` points of a
/// shape, and is called from several threads. Each cloud is moved so that its mean is the origin,
/// and scaled so that its farthest point is at distance 1.
RawGraph gather_point_clouds(std::int64_t shapes, std::int64_t points,
                             const std::function<std::vector<Position>(std::int64_t)>& draw,
                             const Progress& progress);

}  // namespace edgewise
