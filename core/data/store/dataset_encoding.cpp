#include "core/data/store/dataset_encoding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/random.h"

namespace edgewise {
namespace {

/// `rows_between(first, end)` chooses which of a type's nodes to fit on.
Encoding fit_each_type(const Features& features, std::span<const NodeType> types,
                       const FittingOptions& options, const auto& rows_between,
                       const std::function<void()>& release_pages = {}) {
    Encoding encoding;
    std::int64_t first = 0;
    for (const auto& type : types) {
        auto& own = encoding.types.emplace_back(TypeEncoding{first, type.features});
        first += type.count;
        if (type.features == 0) continue;
        own.numbers = fit_numbers(
            {features, type.features, rows_between(own.first_node, first), release_pages}, options);
    }
    return encoding;
}

/// The positions of some edges that training can see: none from held-out graphs, and none from
/// after its end.
std::vector<EdgeId> sample_training_edges(const Dataset& dataset, std::int64_t split) {
    const auto& graph = dataset.graph();
    const auto& facts = dataset.info().edge_facts;
    const auto owners = dataset.graph_of_node();
    const auto roles = owners.empty() ? std::span<const RoleBits>() : dataset.split(split);
    const auto for_each_edge = [&, times = dataset.times()](const auto& visit) {
        for (NodeId node = 0; node < graph.node_count(); ++node) {
            if (!owners.empty() && roles[owners[node]] > bit_of(Role::Train)) continue;
            for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
                if (!facts.follows_time ||
                    times.of_edge(graph, at, node) <= facts.last_training_time)
                    visit(at);
            }
        }
    };
    const double wanted =
        std::clamp(0x1p21 / double(1 + dataset.info().edge_features()), 1000.0, 100'000.0);
    double count = 0;
    for_each_edge([&](EdgeId) { ++count; });
    std::vector<EdgeId> positions;
    RandomStream random{RandomKey()};
    for_each_edge([&](EdgeId at) {
        if (random.uniform() * count < wanted) positions.push_back(at);
    });
    return positions;
}

}  // namespace

Scaling scaling_named(std::string_view name) {
    return Scaling(std::ranges::find(scaling_names, name) - scaling_names.begin());
}

Encoding fit_encoding(const Dataset& dataset, std::int64_t split, Scaling scaling) {
    const auto& info = dataset.info();
    const auto& features = dataset.features();
    if (info.features == 0 || info.is_point_cloud()) return {};
    const bool follows_time = info.edge_facts.follows_time;
    if (scaling == Scaling::Never && info.feature_gaps && !follows_time)
        return mean_filling(features, info.node_types);
    const auto roles = dataset.split(split);
    const auto names = dataset.feature_names();
    // No value in a standardised column of n rows exceeds sqrt(n).
    constexpr double harmless_size = 30;
    const bool has_outliers =
        !follows_time && info.largest_feature > harmless_size + std::sqrt(double(info.nodes));
    const auto is_not_held_out = [&, owners = dataset.graph_of_node(),
                                  is_known = nodes_known_in_training(dataset)](NodeId node) {
        if (!is_known[node]) return false;
        if (is_pair_of_nodes(info.target_kind())) return true;
        const auto bits = roles[owners.empty() ? node : owners[node]];
        return bits == 0 || (bits & bit_of(Role::Train)) != 0;
    };
    return fit_each_type(
        features, info.node_types, {scaling, names, has_outliers},
        [&](std::int64_t first, std::int64_t end) {
            return sample_nodes(features, first, end, is_not_held_out);
        },
        [&] { dataset.release_features(); });
}

EdgeEncoding fit_edge_encoding(const Dataset& dataset, std::int64_t split, Scaling scaling) {
    const auto& info = dataset.info();
    const auto& graph = dataset.graph();
    const auto width = info.edge_features();
    if (width == 0 && graph.weights.empty()) return {};
    FeatureArrays features{width, {}, {}, {}};
    std::vector<float> weights;
    const auto positions = sample_training_edges(dataset, split);
    const auto all = dataset.edge_features();
    for (const auto at : positions) {
        std::ranges::copy(all.subspan(graph.edge_id(at) * width, width),
                          std::back_inserter(features.values));
        if (!graph.weights.empty()) weights.push_back(graph.weights[at]);
    }
    EdgeEncoding encoding{{0, width}, dataset.edge_feature_names()};
    if (width > 0 && !positions.empty()) {
        encoding.features.numbers = fit_numbers(
            {features.view(), width, node_range(std::ssize(positions))}, {scaling, encoding.names});
    }
    // A sample could miss the only negative weights.
    if (info.edge_facts.has_negative_weights && !weights.empty())
        weights[0] = -std::abs(weights[0]);
    if (scaling != Scaling::Never) encoding.weights = fit_weights(weights);
    return encoding;
}

std::vector<Timestamp> first_times_of_nodes(const Dataset& dataset) {
    if (!dataset.info().edge_facts.follows_time) return {};
    const auto& graph = dataset.graph();
    const auto times = dataset.times();
    std::vector first(graph.node_count(), end_of_time);
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        first[node] = std::min(first[node], GraphTimes::or_latest(times.of_node(node)));
        for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
            for (const NodeId end : {node, graph.sources[at]})
                first[end] = std::min(first[end], times.of_edge(graph, at, node));
        }
    }
    return first;
}

std::vector<bool> nodes_known_in_training(const Dataset& dataset) {
    std::vector is_known(dataset.graph().node_count(), true);
    for (NodeId node = 0; const auto time : first_times_of_nodes(dataset))
        is_known[node++] = time <= dataset.info().edge_facts.last_training_time;
    return is_known;
}

Encoding mean_filling(const Features& features, std::span<const NodeType> types) {
    return fit_each_type(features, types, {Scaling::Never},
                         [](std::int64_t first, std::int64_t end) {
                             std::vector<NodeId> all(end - first);
                             std::iota(all.begin(), all.end(), NodeId(first));
                             return all;
                         });
}

}  // namespace edgewise
