#include "core/graph/point_clouds.h"

#include <algorithm>
#include <cmath>

#include "core/base/parallel.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

void fit_into_unit_ball(std::vector<Position> cloud, float* row) {
    // Subtracting one of the points first preserves precision for a small cloud far from the
    // origin.
    const Position anchor = cloud.front();
    Position sum{};
    for (auto& point : cloud) {
        for (int axis = 0; axis < 3; ++axis) sum[axis] += (point[axis] -= anchor[axis]);
    }
    double radius = 0;
    for (auto& point : cloud) {
        for (int axis = 0; axis < 3; ++axis) point[axis] -= sum[axis] / double(cloud.size());
        radius = std::max(radius, std::hypot(point[0], point[1], point[2]));
    }
    for (const auto& point : cloud) {
        for (const double value : point) *row++ = radius > 0 ? float(value / radius) : 0;
    }
}

}  // namespace

RawGraph gather_point_clouds(std::int64_t shapes, std::int64_t points,
                             const std::function<std::vector<Position>(std::int64_t)>& draw,
                             const Progress& progress) {
    RawGraph graph;
    graph.node_count = narrow<NodeId>(shapes, tr("The number of shapes"));
    const double bytes = 3 * sizeof(float) * double(shapes) * double(points);
    if (bytes > double(total_memory_bytes())) {
        throw InputError(
            tr("%1 shapes need about %2 GiB, and this machine has %3.", grouped(shapes),
               fixed(bytes / 0x1p30, 0), readable_bytes(total_memory_bytes())),
            tr("Use fewer shapes."));
    }
    graph.points = points;
    graph.features.width = 3 * points;
    graph.features.values.resize(shapes * graph.features.width);

    // Only this thread may report progress, so the work goes in rounds.
    const std::int64_t shapes_per_round = 16 * thread_count();
    for (std::int64_t first = 0; first < shapes; first += shapes_per_round) {
        progress.update(tr("Sampling shapes"), double(first) / double(shapes));
        const auto round = std::min(shapes_per_round, shapes - first);
        parallel_for(round, 1, [&](std::int64_t i, std::int64_t) {
            const auto shape = first + i;
            fit_into_unit_ball(draw(shape), &graph.features.values[shape * graph.features.width]);
        });
    }
    return graph;
}

}  // namespace edgewise
