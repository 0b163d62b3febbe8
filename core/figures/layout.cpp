#include "core/figures/layout.h"

#include <cmath>
#include <map>

#include "core/base/random.h"
#include "core/figures/projection.h"

namespace edgewise {
namespace {

constexpr std::int64_t most_nodes_for_stress = 600;

/// A row for each node, with its distance from each of `pivots` evenly chosen nodes. Components lie
/// a little farther apart than any two nodes that are joined.
std::vector<float> distances_from_pivots(const Drawing& drawing, std::int64_t pivots) {
    const auto count = std::ssize(drawing.nodes);
    std::vector<std::vector<std::int32_t>> neighbors(count);
    for (const auto& edge : drawing.edges) {
        neighbors[edge.one].push_back(edge.other);
        neighbors[edge.other].push_back(edge.one);
    }
    std::vector<float> distances(count * pivots, -1);
    for (std::int64_t pivot = 0; pivot < pivots; ++pivot) {
        std::vector<std::int64_t> queue{pivot * count / pivots};
        distances[queue.front() * pivots + pivot] = 0;
        for (std::size_t at = 0; at < queue.size(); ++at) {
            for (const auto next : neighbors[queue[at]]) {
                if (distances[next * pivots + pivot] >= 0) continue;
                distances[next * pivots + pivot] = distances[queue[at] * pivots + pivot] + 1;
                queue.push_back(next);
            }
        }
    }
    const float farthest = std::ranges::max(distances);
    std::ranges::replace(distances, -1.0F, 0.7F * farthest + 1);
    return distances;
}

void minimise_stress(std::vector<Point>& points, const std::vector<float>& distances,
                     bool is_near_its_end, const Progress& progress) {
    constexpr int rounds = 30;
    const auto count = std::ssize(points);
    std::vector<std::pair<std::int32_t, std::int32_t>> pairs;
    for (std::int32_t one = 0; one < count; ++one) {
        for (std::int32_t other = 0; other < one; ++other) pairs.emplace_back(one, other);
    }
    const double first_rate = is_near_its_end ? 0.5 : std::pow(std::ranges::max(distances), 2);
    RandomStream random(RandomKey(2, Purpose::Layout));
    for (int round = 0; round < rounds; ++round) {
        progress.check_cancelled();
        const double rate = first_rate * std::pow(0.01 / first_rate, round / (rounds - 1.0));
        random.shuffle(std::span(pairs));
        for (const auto& [one, other] : pairs) {
            auto& a = points[one];
            auto& b = points[other];
            const double wanted = distances[one * count + other];
            const double apart =
                std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) + 1e-9;
            const double share =
                std::min(rate / (wanted * wanted), 1.0) * (apart - wanted) / (2 * apart);
            const Point step{share * (a.x - b.x), share * (a.y - b.y)};
            a = {a.x - step.x, a.y - step.y};
            b = {b.x + step.x, b.y + step.y};
        }
    }
}

/// A new node starts beside a neighbour that has a place.
void start_from(const Drawing& earlier, const Drawing& drawing, std::vector<Point>& points) {
    std::map<std::int64_t, Point> places;
    for (const auto& node : earlier.nodes) places[node.key] = node.place;
    RandomStream random(RandomKey(3, Purpose::Layout));
    for (const auto& edge : drawing.edges) {
        for (const auto& [node, neighbor] :
             {std::pair(edge.one, edge.other), {edge.other, edge.one}}) {
            if (const auto found = places.find(drawing.nodes[neighbor].key); found != places.end())
                points[node] = {found->second.x + 0.3 * random.normal(),
                                found->second.y + 0.3 * random.normal()};
        }
    }
    for (std::size_t at = 0; at < points.size(); ++at) {
        if (const auto found = places.find(drawing.nodes[at].key); found != places.end())
            points[at] = found->second;
    }
}

/// In a small world, the edges between hubs would pull all nodes into one spot. An edge therefore
/// pulls as much as it matters to the end that has fewer edges.
std::vector<DrawnEdge> weighted_by_degree(const Drawing& drawing) {
    std::vector<double> degrees(drawing.nodes.size());
    for (const auto& edge : drawing.edges) {
        ++degrees[edge.one];
        ++degrees[edge.other];
    }
    auto edges = drawing.edges;
    for (auto& edge : edges)
        edge.width = std::min(2 / std::min(degrees[edge.one], degrees[edge.other]), 1.0);
    return edges;
}

/// Keeps each point's direction from the middle and the order of the distances, but evens out the
/// density. Otherwise a few small components, which drift far away, would set the scale.
void spread_over_disc(std::vector<Point>& points) {
    Point middle;
    for (const auto axis : {&Point::x, &Point::y}) {
        auto sorted = points;
        const auto half = sorted.begin() + std::ssize(sorted) / 2;
        std::ranges::nth_element(sorted, half, {}, axis);
        middle.*axis = (*half).*axis;
    }
    std::vector<std::pair<double, Point*>> outwards;
    outwards.reserve(points.size());
    for (auto& point : points)
        outwards.emplace_back(std::hypot(point.x - middle.x, point.y - middle.y) + 1e-9, &point);
    std::ranges::sort(outwards);
    for (double inside = 0; const auto& [distance, point] : outwards) {
        const double factor = std::sqrt(inside++) / distance;
        *point = {factor * (point->x - middle.x), factor * (point->y - middle.y)};
    }
}

}  // namespace

void lay_out(Drawing& drawing, const Progress& progress, const Drawing& earlier) {
    const auto count = std::ssize(drawing.nodes);
    if (count < 2) return;
    const bool is_small = count <= most_nodes_for_stress;
    const auto pivots = is_small ? count : 50;
    const auto distances = distances_from_pivots(drawing, pivots);
    auto points = principal_components({distances.data(), count, pivots});
    if (is_small) {
        start_from(earlier, drawing, points);
        minimise_stress(points, distances, !earlier.nodes.empty(), progress);
    } else {
        pull_neighbors_together(points, weighted_by_degree(drawing), progress);
        spread_over_disc(points);
    }
    for (std::int64_t at = 0; at < count; ++at) drawing.nodes[at].place = points[at];
}

}  // namespace edgewise
