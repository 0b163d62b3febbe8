#include "core/graph/surface_sampler.h"

#include <algorithm>
#include <cmath>

namespace edgewise {
namespace {

/// The points `corner + u * first + v * second` with u, v >= 0 and u + v <= 1.
struct Triangle {
    Triangle(const Mesh& mesh, const std::array<std::int32_t, 3>& corners)
        : corner(mesh.vertices[corners[0]]) {
        for (int axis = 0; axis < 3; ++axis) {
            first[axis] = mesh.vertices[corners[1]][axis] - corner[axis];
            second[axis] = mesh.vertices[corners[2]][axis] - corner[axis];
        }
    }

    double area() const {
        const double x = first[1] * second[2] - first[2] * second[1];
        const double y = first[2] * second[0] - first[0] * second[2];
        const double z = first[0] * second[1] - first[1] * second[0];
        return std::sqrt(x * x + y * y + z * z) / 2;
    }

    Position any_point(RandomStream& random) const {
        double u = random.uniform();
        double v = random.uniform();
        if (u + v > 1) {  // the parallelogram's other half, folded back
            u = 1 - u;
            v = 1 - v;
        }
        Position point = corner;
        for (int axis = 0; axis < 3; ++axis) point[axis] += u * first[axis] + v * second[axis];
        return point;
    }

    Position corner;
    Position first{};
    Position second{};
};

std::vector<Position> sample_vertices(std::vector<Position> vertices, std::int64_t count,
                                      RandomStream& random) {
    std::vector<Position> points;
    while (std::ssize(points) < count && !vertices.empty()) {
        random.shuffle(std::span(vertices));
        const auto taken = std::min(count - std::ssize(points), std::ssize(vertices));
        points.insert(points.end(), vertices.begin(), vertices.begin() + taken);
    }
    return points;
}

}  // namespace

bool has_surface(const Mesh& mesh) {
    return std::ranges::any_of(
        mesh.triangles, [&](const auto& corners) { return Triangle(mesh, corners).area() > 0; });
}

std::vector<Position> sample_surface(const Mesh& mesh, std::int64_t count, RandomKey key) {
    RandomStream random(key);
    if (!has_surface(mesh)) return sample_vertices(mesh.vertices, count, random);

    // The cumulative areas of the triangles.
    std::vector<double> ends;
    ends.reserve(mesh.triangles.size());
    double area = 0;
    for (const auto& corners : mesh.triangles)
        ends.push_back(area += Triangle(mesh, corners).area());

    std::vector<Position> points(count);
    for (auto& point : points) {
        const auto chosen = std::upper_bound(ends.begin(), ends.end() - 1, random.uniform() * area);
        point = Triangle(mesh, mesh.triangles[chosen - ends.begin()]).any_point(random);
    }
    return points;
}

}  // namespace edgewise
