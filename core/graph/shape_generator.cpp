#include "core/graph/shape_generator.h"

#include <cmath>
#include <numbers>

#include "core/graph/point_clouds.h"
#include "core/graph/surface_sampler.h"

namespace edgewise {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr int round_sides = 24;
constexpr double steepest_tilt = full_turn / 36;
/// The standard deviation of each coordinate, for objects about two units across.
constexpr double jitter = 0.015;

double between(RandomStream& random, double low, double high) {
    return std::lerp(low, high, random.uniform());
}

struct Ring {
    double radius = 0;
    double height = 0;
};

/// Sweeps an outline about the vertical axis.
Mesh revolved(const std::vector<Ring>& outline, int sides = round_sides) {
    Mesh mesh;
    for (const auto& [radius, height] : outline) {
        const auto ring = static_cast<std::int32_t>(mesh.vertices.size());
        for (int side = 0; side < sides; ++side) {
            const double angle = full_turn * (side + 0.5) / sides;
            mesh.vertices.push_back({radius * std::cos(angle), radius * std::sin(angle), height});
            if (ring == 0) continue;
            const int next = (side + 1) % sides;
            mesh.add_polygon(
                std::array{ring - sides + side, ring - sides + next, ring + next, ring + side});
        }
    }
    return mesh;
}

/// Part of a circle as an outline, from its lowest point outwards.
std::vector<Ring> arc(Ring centre, double radius, double turns) {
    std::vector<Ring> outline;
    for (int step = 0; step <= round_sides; ++step) {
        const double angle = full_turn * turns * step / round_sides;
        outline.push_back(
            {centre.radius + radius * std::sin(angle), centre.height - radius * std::cos(angle)});
    }
    return outline;
}

void add_block(Mesh& mesh, const Position& low, const Position& high) {
    const auto first = static_cast<std::int32_t>(mesh.vertices.size());
    for (const double z : {low[2], high[2]}) {
        for (const double y : {low[1], high[1]}) {
            for (const double x : {low[0], high[0]}) mesh.vertices.push_back({x, y, z});
        }
    }
    constexpr std::array<std::int32_t, 4> faces[] = {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                                     {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}};
    for (auto face : faces) {
        for (auto& corner : face) corner += first;
        mesh.add_polygon(face);
    }
}

/// A board on four legs, with its top at height 0.
Mesh board_on_legs(double length, double width, double height, RandomStream& random) {
    const double board = between(random, 0.05, 0.15);
    const double leg = between(random, 0.07, 0.16);
    Mesh mesh;
    add_block(mesh, {0, 0, -board}, {length, width, 0});
    for (const double x : {0.0, length - leg}) {
        for (const double y : {0.0, width - leg})
            add_block(mesh, {x, y, -height}, {x + leg, y + leg, -board});
    }
    return mesh;
}

Mesh make_bottle(RandomStream& random) {
    const double body = between(random, 0.45, 0.75);
    const double neck = body * between(random, 0.25, 0.45);
    const double shoulder = between(random, 1, 1.5);
    const double throat = shoulder + between(random, 0.15, 0.45);
    const double top = throat + between(random, 0.45, 0.8);
    return revolved({{0, 0}, {body, 0}, {body, shoulder}, {neck, throat}, {neck, top}, {0, top}});
}

Mesh make_box(RandomStream& random) {
    Mesh mesh;
    add_block(mesh, {}, {between(random, 1, 2), between(random, 1, 2), between(random, 1, 2)});
    return mesh;
}

Mesh make_chair(RandomStream& random) {
    const double depth = between(random, 0.9, 1.3);
    const double width = between(random, 0.9, 1.3);
    const double seat = between(random, 0.7, 1.1);
    auto mesh = board_on_legs(depth, width, seat, random);
    add_block(mesh, {}, {between(random, 0.05, 0.15), width, between(random, 0.7, 1.3)});
    return mesh;
}

Mesh make_cone(RandomStream& random) {
    return revolved({{0, 0}, {between(random, 0.7, 1.1), 0}, {0, between(random, 1.2, 2.4)}});
}

Mesh make_cylinder(RandomStream& random) {
    const double radius = between(random, 0.55, 1);
    const double height = between(random, 1.2, 2.4);
    return revolved({{0, 0}, {radius, 0}, {radius, height}, {0, height}});
}

Mesh make_pyramid(RandomStream& random) {
    return revolved({{0, 0}, {between(random, 0.9, 1.4), 0}, {0, between(random, 1.2, 2.4)}}, 4);
}

Mesh make_sphere(RandomStream& /*random*/) {
    return revolved(arc({}, 1, 0.5));
}

Mesh make_stairs(RandomStream& random) {
    const auto steps = 3 + random.below(3);
    const double tread = between(random, 1.4, 2.2) / double(steps);
    const double rise = between(random, 1.2, 2) / double(steps);
    const double width = between(random, 1, 1.8);
    Mesh mesh;
    for (std::int64_t step = 0; step < steps; ++step) {
        const double x = tread * double(step);
        const double z = rise * double(step);
        add_block(mesh, {x, 0, z}, {x + tread, width, z + rise});
    }
    return mesh;
}

Mesh make_table(RandomStream& random) {
    const double length = between(random, 1.4, 2.2);
    const double width = between(random, 1, 1.6);
    const double height = between(random, 0.8, 1.4);
    return board_on_legs(length, width, height, random);
}

Mesh make_torus(RandomStream& random) {
    return revolved(arc({0.85, 0}, between(random, 0.17, 0.42), 1));
}

/// No class may be a stretched version of another, since augmentation stretches the shapes.
struct ObjectKind {
    const char* name;
    Mesh (*make)(RandomStream&);
};
constexpr ObjectKind object_kinds[] = {{"bottle", make_bottle},     {"box", make_box},
                                       {"chair", make_chair},       {"cone", make_cone},
                                       {"cylinder", make_cylinder}, {"pyramid", make_pyramid},
                                       {"sphere", make_sphere},     {"stairs", make_stairs},
                                       {"table", make_table},       {"torus", make_torus}};

void turn_in_plane(Mesh& mesh, int from_axis, int to_axis, double angle) {
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    for (auto& vertex : mesh.vertices) {
        const double along = vertex[from_axis];
        vertex[from_axis] = cosine * along - sine * vertex[to_axis];
        vertex[to_axis] = sine * along + cosine * vertex[to_axis];
    }
}

std::vector<Position> draw_object(const ObjectKind& kind, std::int64_t points, RandomKey form_key,
                                  RandomKey surface_key) {
    RandomStream random(form_key);
    auto mesh = kind.make(random);
    for (int axis = 0; axis < 3; ++axis) {
        const double stretch = between(random, 0.85, 1.15);
        for (auto& vertex : mesh.vertices) vertex[axis] *= stretch;
    }
    // The second rotation about z lets the tilt point in any direction.
    turn_in_plane(mesh, 0, 1, between(random, 0, full_turn));
    turn_in_plane(mesh, 0, 2, between(random, 0, steepest_tilt));
    turn_in_plane(mesh, 0, 1, between(random, 0, full_turn));

    auto cloud = sample_surface(mesh, points, surface_key);
    for (auto& point : cloud) {
        for (double& value : point) value += jitter * random.normal();
    }
    return cloud;
}

}  // namespace

RawGraph generate_shapes(const ShapeSet& set, std::int64_t seed, const Progress& progress) {
    constexpr auto kinds = static_cast<std::int32_t>(std::size(object_kinds));
    if (set.shapes < kinds || set.points < 2) {
        throw InputError(
            tr("Too few shapes (%1) or points (%2) were asked for.", set.shapes, set.points),
            tr("Ask for at least %1 shapes, one for each class, and at least two points per shape.",
               kinds));
    }
    const auto draw = [&](std::int64_t shape) {
        return draw_object(object_kinds[shape % kinds], set.points,
                           RandomKey(seed, Purpose::Generator).with(shape),
                           RandomKey(seed, Purpose::SurfaceSampling).with(shape));
    };
    auto graph = gather_point_clouds(set.shapes, set.points, draw, progress);
    graph.classes = kinds;
    for (const auto& kind : object_kinds) graph.class_names.emplace_back(kind.name);
    for (NodeId shape = 0; shape < graph.node_count; ++shape)
        graph.label_values.push_back(shape % kinds);
    graph.splits = stratified_split(graph.labels(), graph.node_count, seed);
    return graph;
}

}  // namespace edgewise
