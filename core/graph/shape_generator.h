#pragma once

#include <cstdint>

#include "core/base/progress.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

struct ShapeSet {
    std::int64_t shapes = 1000;
    std::int64_t points = 2048;
};

/// Point clouds of ten equally frequent object classes, with a stratified 60/20/20 split. Each
/// object has random proportions, rotation, tilt and jitter. The z axis points up, as in ModelNet.
RawGraph generate_shapes(const ShapeSet& set, std::int64_t seed, const Progress& progress = {});

}  // namespace edgewise
