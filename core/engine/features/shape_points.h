#pragma once

#include <optional>

#include "core/base/random.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// How a training step samples shapes. It takes a random subset of each shape's points and, with
/// `augment`, scales each axis by 2/3 to 3/2 and shifts it by up to 0.2.
struct PointDraw {
    RandomKey key;
    bool augment = false;
};

/// Fills `points` with the same number of points from each shape, three values a point. Without
/// `draw`, it takes each shape's first points unchanged.
void fetch_points(const Features& clouds, std::span<const NodeId> shapes,
                  const std::optional<PointDraw>& draw, std::span<float> points);

}  // namespace edgewise
