#include "core/engine/features/shape_points.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace edgewise {
namespace {

void draw_points(std::span<const float> cloud, RandomKey key, bool augment,
                 std::span<float> points) {
    RandomStream random(key);
    std::array stretch{1.0F, 1.0F, 1.0F};
    std::array shift{0.0F, 0.0F, 0.0F};
    for (std::size_t axis = 0; augment && axis < 3; ++axis) {
        stretch.at(axis) = static_cast<float>(std::lerp(2.0 / 3, 1.5, random.uniform()));
        shift.at(axis) = static_cast<float>(std::lerp(-0.2, 0.2, random.uniform()));
    }
    std::vector<std::size_t> order(cloud.size() / 3);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(std::span(order));
    for (std::size_t at = 0; at < points.size(); ++at) {
        const auto axis = at % 3;
        points[at] = cloud[3 * order[at / 3] + axis] * stretch.at(axis) + shift.at(axis);
    }
}

}  // namespace

void fetch_points(const Features& clouds, std::span<const NodeId> shapes,
                  const std::optional<PointDraw>& draw, std::span<float> points) {
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const auto width = points.size() / shapes.size();
        const auto own = points.subspan(i * width, width);
        const auto cloud = clouds.stored_row(shapes[i]);
        if (draw) {
            draw_points(cloud, draw->key.with(shapes[i]), draw->augment, own);
        } else {
            std::ranges::copy(cloud.first(width), own.begin());
        }
    }
}

}  // namespace edgewise
