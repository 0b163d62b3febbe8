#include "core/figures/projection.h"

#include <Eigen/Core>

#include "core/base/random.h"
#include "core/engine/kernels/nearest_neighbors.h"

namespace edgewise {
namespace {

using FloatRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

FloatRows centred_copy(ConstMatrix rows) {
    FloatRows copy = Eigen::Map<const FloatRows, 0, Eigen::OuterStride<>>(
        rows.data, rows.rows, rows.columns, Eigen::OuterStride<>(rows.stride));
    copy.rowwise() -= copy.colwise().mean().eval();
    return copy;
}

/// UMAP's weights: 1 at the nearest neighbour's distance, and falling so that they sum to log₂ k.
std::vector<double> neighbor_weights(const std::vector<double>& distances) {
    const double nearest = std::ranges::min(distances);
    std::vector<double> weights(distances.size());
    double low = 0;
    double high = 8 * (std::ranges::max(distances) - nearest) + 1e-12;
    for (int halving = 0; halving < 20; ++halving) {
        const double scale = (low + high) / 2;
        double sum = 0;
        for (std::size_t at = 0; at < distances.size(); ++at)
            sum += weights[at] = std::exp((nearest - distances[at]) / scale);
        (sum > std::log2(double(distances.size() + 1)) ? high : low) = scale;
    }
    return weights;
}

/// Moves `point` along the line to `other`. A negative factor moves it away.
void nudge(Point& point, Point other, double factor, double rate) {
    constexpr double longest_step = 4;
    point.x += rate * std::clamp(factor * (other.x - point.x), -longest_step, longest_step);
    point.y += rate * std::clamp(factor * (other.y - point.y), -longest_step, longest_step);
}

double squared_distance(Point one, Point other) {
    return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
}

}  // namespace

std::vector<Point> principal_components(ConstMatrix rows) {
    auto rest = centred_copy(rows);
    std::vector<Point> points(rows.rows);
    RandomStream random(RandomKey(0, Purpose::Layout));
    double scale = 0;
    for (const auto axis : {&Point::x, &Point::y}) {
        Eigen::VectorXf direction(rows.columns);
        for (float& value : direction) value = float(random.normal());
        for (int step = 0; step < 30; ++step)
            direction = (rest.transpose() * (rest * direction).normalized()).normalized();
        const Eigen::VectorXf values = rest * direction;
        if (axis == &Point::x && values.norm() > 0)
            scale = std::sqrt(double(rows.rows)) / values.norm();
        // The noise parts rows that are the same.
        for (std::int64_t row = 0; row < rows.rows; ++row)
            points[row].*axis = scale * values(row) + 1e-3 * random.normal();
        rest -= values * direction.transpose();
    }
    return points;
}

void pull_neighbors_together(std::vector<Point>& points, std::span<const DrawnEdge> edges,
                             const Progress& progress) {
    constexpr int negatives = 5;
    const auto epochs = std::clamp<std::int64_t>(8'000'000 / (std::ssize(edges) + 1), 60, 400);
    RandomStream random(RandomKey(1, Purpose::Layout));
    for (auto& point : points) point = {4 * point.x, 4 * point.y};
    for (std::int64_t epoch = 0; epoch < epochs; ++epoch) {
        progress.check_cancelled();
        const double rate = 1 - double(epoch) / double(epochs);
        for (const auto& edge : edges) {
            if (random.uniform() >= edge.width) continue;
            const bool is_turned = epoch % 2 == 1;
            auto& one = points[is_turned ? edge.other : edge.one];
            auto& other = points[is_turned ? edge.one : edge.other];
            const double pull = 2 / (1 + squared_distance(one, other));
            const auto before = one;
            nudge(one, other, pull, rate);
            nudge(other, before, pull, rate);
            for (int drawn = 0; drawn < negatives; ++drawn) {
                const auto stranger = points[random.below(std::ssize(points))];
                const double apart = squared_distance(one, stranger);
                nudge(one, stranger, -2 / ((0.001 + apart) * (1 + apart)), rate);
            }
        }
    }
}

std::vector<Point> project_to_plane(ConstMatrix rows, const Progress& progress) {
    constexpr std::int64_t neighbors = 15;
    if (rows.rows == 0) return {};
    auto points = principal_components(rows);
    if (rows.rows <= neighbors) return points;

    const auto centred = centred_copy(rows);
    const auto nearest =
        kernels::nearest_neighbors({centred.data(), rows.rows, rows.columns}, rows.rows, neighbors);
    std::vector<DrawnEdge> edges;
    for (std::int32_t row = 0; row < rows.rows; ++row) {
        std::vector<double> distances;
        for (const auto other : nearest.edges.row(row)) {
            if (other == row) continue;
            distances.push_back((centred.row(row) - centred.row(other)).norm());
            edges.push_back({row, other});
        }
        for (auto at = edges.size() - distances.size();
             const double weight : neighbor_weights(distances))
            edges[at++].width = weight;
    }
    pull_neighbors_together(points, edges, progress);
    return points;
}

}  // namespace edgewise
