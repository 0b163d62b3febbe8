#include "core/engine/features/derived_features.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/parallel.h"

namespace edgewise {
namespace {

std::array<double, degree_profile_width> profile_of(const Graph& graph, NodeId node) {
    const auto neighbors = graph.in_neighbors(node);
    if (neighbors.empty()) return {};
    const auto count = static_cast<double>(neighbors.size());
    double least = INFINITY;
    double largest = 0;
    double sum = 0;
    double squares = 0;
    for (const NodeId neighbor : neighbors) {
        const auto degree = static_cast<double>(graph.whole_degree(neighbor));
        least = std::min(least, degree);
        largest = std::max(largest, degree);
        sum += degree;
        squares += degree * degree;
    }
    const double mean = sum / count;
    return {count, least, largest, mean, std::sqrt(std::max(squares / count - mean * mean, 0.0))};
}

FeatureArrays with_sparse_columns_moved(const Features& features, NodeId node_count,
                                        std::span<const std::int32_t> places, std::int64_t width) {
    FeatureArrays moved{width, {}, {0}, {}};
    std::vector<std::pair<std::int32_t, float>> row;
    for (NodeId node = 0; node < node_count; ++node) {
        row.clear();
        for (auto at = features.offsets[node]; at < features.offsets[node + 1]; ++at) {
            const auto place = places[features.columns[at]];
            if (place != no_column) row.emplace_back(place, features.values[at]);
        }
        std::ranges::sort(row);
        for (const auto& [column, value] : row) {
            moved.columns.push_back(column);
            moved.values.push_back(value);
        }
        moved.offsets.push_back(std::ssize(moved.values));
    }
    return moved;
}

}  // namespace

FeatureArrays degree_profile(const Graph& graph) {
    FeatureArrays profile;
    profile.width = degree_profile_width;
    profile.values.resize(graph.node_count() * profile.width);
    parallel_for(graph.node_count(), 4096, [&](std::int64_t begin, std::int64_t end) {
        for (auto node = static_cast<NodeId>(begin); node < end; ++node) {
            std::ranges::transform(profile_of(graph, node), &profile.values[node * profile.width],
                                   [](double x) { return static_cast<float>(std::log1p(x)); });
        }
    });
    return profile;
}

FeatureArrays one_hot_rows(std::span<const std::int32_t> columns, std::int64_t width) {
    FeatureArrays rows{width, {}, {0}, {}};
    for (const auto column : columns) {
        if (column != no_column) rows.columns.push_back(column);
        rows.offsets.push_back(std::ssize(rows.columns));
    }
    rows.values.assign(rows.columns.size(), 1);
    return rows;
}

FeatureArrays identity_rows(NodeId nodes) {
    return one_hot_rows(node_range(nodes), nodes);
}

FeatureArrays with_columns_moved(const Features& features, NodeId node_count,
                                 std::span<const std::int32_t> places, std::int64_t width) {
    if (features.is_sparse()) return with_sparse_columns_moved(features, node_count, places, width);
    FeatureArrays moved{width, std::vector<float>(node_count * width), {}, {}};
    for (NodeId node = 0; node < node_count; ++node) {
        const auto row = features.stored_row(node);
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (places[column] != no_column)
                moved.values[node * width + places[column]] = row[column];
        }
    }
    return moved;
}

}  // namespace edgewise
