#include "core/data/store/edge_writer.h"

#include <algorithm>
#include <cmath>

#include "core/data/formats/limits.h"
#include "core/graph/edge_merging.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

GraphArrays compress_plain(RawGraph& raw, Direction direction, const Progress& progress) {
    if (direction == Direction::AsStored ||
        (raw.edge_features.width == 0 && raw.edge_times.empty()))
        return compress(raw.node_count, std::move(raw.edges), direction, progress);
    auto [merged, duplicates] = with_reverses(
        raw.node_count,
        {std::move(raw.edges), std::move(raw.edge_features), std::move(raw.edge_times)}, progress);
    raw.edge_features = std::move(merged.features);
    raw.edge_times = std::move(merged.times);
    auto graph = compress(raw.node_count, std::move(merged.edges), Direction::AsStored, progress);
    graph.duplicates = duplicates;
    return graph;
}

void check_edge_values(const RawGraph& raw, const DatasetInfo& info) {
    for (const float weight : raw.edges.weights) {
        if (!std::isfinite(weight))
            throw InputError(tr("%1: an edge has the weight %2.", info.source.path, weight));
    }
    for (const float value : raw.edge_features.values) {
        if (std::isinf(value))
            throw InputError(tr("%1: an edge has the feature %2.", info.source.path, value));
    }
}

void describe_weights(GraphArrays& graph, bool were_given, DatasetInfo& info) {
    // A sum of weights may be too large for a float.
    for (float& weight : graph.weights)
        weight = std::clamp(weight, std::numeric_limits<float>::lowest(),
                            std::numeric_limits<float>::max());
    auto& facts = info.edge_facts;
    facts.has_weights = !graph.weights.empty();
    facts.has_negative_weights = facts.has_weights && std::ranges::min(graph.weights) < 0;
    if (facts.has_weights && !were_given)
        info.notes.push_back(
            tr("Some edges are listed more than once, or in both directions. An edge's weight is "
               "how often it is listed."));
    if (facts.has_negative_weights) {
        info.notes.push_back(
            tr("Some edge weights are negative, so the weights cannot scale messages. Layers that "
               "read edge features get them as one."));
    }
}

}  // namespace

std::vector<DirectionBits> store_edges(RawGraph& raw, Direction direction, ArrayStore& arrays,
                                       DatasetInfo& info, const Progress& progress) {
    info.stored_edges = raw.stored_edges.value_or(std::ssize(raw.edges.sources));
    check_edge_values(raw, info);
    if (direction == Direction::Undirected) {
        limits::require_room(12 * double(raw.edge_features.values.size()),
                             tr("The edges' features"));
        if (!raw.edge_times.empty() && !info.edge_facts.follows_time) {
            raw.edge_times.clear();
            for (auto& type : raw.edge_types) type.has_times = false;
            info.notes.push_back(
                tr("The edges' times are only kept with --directed or --split-by."));
        }
    }
    const bool has_given_weights = !raw.edges.weights.empty();
    const bool is_typed = raw.node_types.size() > 1 || raw.edge_types.size() > 1;
    auto graph = is_typed ? compress_typed(raw, direction, progress)
                          : compress_plain(raw, direction, progress);
    if (raw.has_arbitrary_listing) graph.weights.clear();
    if (raw.has_arbitrary_listing || raw.has_arbitrary_directions) graph.directions.clear();
    info.edges = graph.view().edge_count();
    info.node_types = raw.node_types;
    info.edge_types = raw.edge_types;
    if (!is_typed) {
        info.node_types = {{"node", info.nodes, info.features,
                            info.has_labels() && !raw.labels_pairs, !raw.node_times.empty()}};
        info.edge_types = {
            {"edge", "node", "node", info.edges, raw.edge_features.width, !raw.edge_times.empty()}};
    }
    if (!info.is_point_cloud()) {
        info.undirected = direction == Direction::Undirected;
        info.duplicate_edges = graph.duplicates;
    }
    info.edge_facts.has_directions = !graph.directions.empty();
    describe_weights(graph, has_given_weights, info);
    store_edge_arrays(graph, raw, arrays);
    arrays.store("node_times", raw.node_times);
    // The disk is meanwhile busy with the arrays.
    if (!info.is_point_cloud()) info.statistics = graph_statistics(graph.view(), info.undirected);
    return std::move(graph.directions);
}

void store_edge_arrays(const GraphArrays& graph, const RawGraph& raw, ArrayStore& arrays) {
    arrays.store("offsets", graph.offsets);
    arrays.store("sources", graph.sources);
    arrays.store("edge_ids", graph.edge_ids);
    arrays.store("edge_weights", graph.weights);
    arrays.store("edge_types", graph.edge_types);
    arrays.store("edge_features", raw.edge_features.values,
                 {std::ssize(graph.sources), raw.edge_features.width});
    arrays.store("edge_times", raw.edge_times);
}

}  // namespace edgewise
