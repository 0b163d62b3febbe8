#pragma once

#include <optional>

#include "core/base/random.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// How a training step sees shapes: each by a random choice of its points and, with `augment`,
/// with each axis stretched by 2/3 to 3/2 and shifted by up to 0.2.
struct PointDraw {
    RandomKey key;
    bool augment = false;
};

/// Fills `points` with equally many of each shape's, three values a point. Without a draw these
/// are its first ones, unchanged.
void fetch_points(const Features& clouds, std::span<const NodeId> shapes,
                  const std::optional<PointDraw>& draw, std::span<float> points);

}  // namespace edgewise
