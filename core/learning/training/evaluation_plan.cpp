#include "core/learning/training/evaluation_plan.h"

#include <algorithm>

#include "core/learning/models/linear_map.h"
#include "core/learning/training/needed_nodes.h"

namespace edgewise {
namespace {

/// A kept aggregate saves one read for each neighbour, so the nodes of highest degree are kept.
/// Returns the lowest degree at which they fit in `rows`.
std::int64_t least_kept_degree(const Graph& graph, std::vector<NodeId> nodes, std::int64_t rows) {
    if (std::ssize(nodes) <= rows) return 0;
    const auto degree = [&](NodeId node) { return graph.in_degree(node); };
    std::ranges::nth_element(nodes, nodes.begin() + rows, std::greater(), degree);
    return degree(nodes[rows]) + 1;
}

/// Aggregating first does not gather for nodes of degree `kept_degree` or more.
bool is_projecting_cheaper(const Graph& graph, std::span<const NodeId> destinations,
                           std::int64_t sources, const Tensor& weight, std::int64_t kept_degree) {
    LinearMapCost all{std::ssize(destinations), sources, 0, weight.size(0), weight.size(1)};
    auto not_kept = all;
    for (const NodeId node : destinations) {
        const auto degree = graph.in_degree(node);
        all.edges += degree;
        not_kept.edges += degree < kept_degree ? degree : 0;
    }
    return all.projecting_first() < not_kept.aggregating_first();
}

}  // namespace

EvaluationPlan plan_evaluation(const ModelData& data, const Network& network,
                               std::span<const NodeId> targets, const EvaluationOptions& options,
                               const ProcessGroup& group) {
    const auto depth = network.depth();
    const NeededNodes needed(data, targets, options.reads_neighbors ? depth : 0, group);
    EvaluationPlan plan{{targets.begin(), targets.end()}, {}};
    for (std::int64_t layer = 0; layer < depth; ++layer) {
        const auto hops = depth - 1 - layer;
        auto& own =
            plan.layers.emplace_back(Sweep{hops == 0 ? plan.targets : needed.own_within(hops)});
        const auto map = network.neighbor_map(layer);
        if (!options.reads_in_place || !map) continue;

        const auto destinations = needed.within(hops);
        auto kept_degree = INT64_MAX;
        if (layer == 0 && options.kept_bytes > 0 && network.aggregates_features(data.features))
            kept_degree = least_kept_degree(data.graph, destinations,
                                            options.kept_bytes / (4 * data.features.width));
        // Features that must be fetched would be fetched again for each chunk that they send to.
        const bool refetches = layer == 0 && !options.reads_features_in_place;
        own.projects_first =
            kept_degree > 0 &&
            (refetches ||
             is_projecting_cheaper(data.graph, destinations, std::ssize(needed.within(hops + 1)),
                                   map->neighbor.value_or(Tensor()), kept_degree));
        if (layer > 0) continue;
        if (own.projects_first) {
            plan.projected.nodes = needed.own_within(depth);
            continue;
        }
        const auto is_kept = [&](NodeId node) { return data.graph.in_degree(node) >= kept_degree; };
        std::ranges::copy_if(own.sweep.nodes, std::back_inserter(plan.kept.nodes), is_kept);
        std::erase_if(own.sweep.nodes, is_kept);
    }
    return plan;
}

}  // namespace edgewise
