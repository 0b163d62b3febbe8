#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace edgewise {

/// x, y and z. Doubles, since a scan may lie far from the origin.
using Position = std::array<double, 3>;

/// A triangle mesh. Without triangles it is a point cloud.
struct Mesh {
    std::vector<Position> vertices;
    /// Indices into `vertices`.
    std::vector<std::array<std::int32_t, 3>> triangles;

    /// Splits a convex polygon into a triangle fan. A polygon of under three corners is ignored.
    void add_polygon(std::span<const std::int32_t> corners) {
        for (std::size_t i = 2; i < corners.size(); ++i)
            triangles.push_back({corners[0], corners[i - 1], corners[i]});
    }
    bool operator==(const Mesh&) const = default;
};

}  // namespace edgewise
