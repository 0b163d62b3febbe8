#include "core/data/partition/renumbering.h"

#include "core/base/error.h"
#include "core/data/partition/partitioning.h"
#include "core/data/store/partition_folder.h"
#include "core/graph/edge_merging.h"

namespace edgewise {
namespace {

/// At typical widths, this many rows fit in a core's L2 cache.
constexpr std::int64_t nodes_per_cluster = 2048;

/// Appends the table's rows to `result` in the given order.
template <typename T>
void append_rows(std::span<const T> table, std::span<const NodeId> order, std::vector<T>& result) {
    const auto width = table.size() / order.size();
    for (const NodeId node : order)
        std::ranges::copy(table.subspan(node * width, width), std::back_inserter(result));
}

FeatureStream rows_in_order(const Features& features, const std::vector<NodeId>& order) {
    return [features, order](const FeatureVisitor& visit) {
        constexpr std::size_t rows_at_once = 4096;
        for (std::size_t first = 0; first < order.size(); first += rows_at_once) {
            FeatureArrays rows{features.width, {}, {}, {}};
            if (features.is_sparse()) rows.offsets = {0};
            for (const NodeId node :
                 std::span(order).subspan(first, std::min(rows_at_once, order.size() - first)))
                rows.append_row(features, node);
            visit(rows.view());
        }
    };
}

/// Each edge keeps its ID, and so its features and time.
EdgeList renumbered_edges(const Graph& graph, std::span<const NodeId> new_number) {
    auto edges = edges_by_id(graph);
    for (auto* ends : {&edges.sources, &edges.destinations}) {
        for (NodeId& node : *ends) node = new_number[node];
    }
    return edges;
}

/// The edges as the files listed them, so that adding reverses gives the same graph again.
void keep_listed_edges(RawGraph& graph) {
    const ListedEdges all{std::move(graph.edges), std::move(graph.edge_features),
                          std::move(graph.edge_times)};
    ListedEdges listed;
    for (EdgeId edge = 0; edge < std::ssize(all.edges.sources); ++edge) {
        if (all.edges.directions.empty() || (all.edges.directions[edge] & incoming_edge) != 0)
            listed.append(all, edge);
    }
    graph.edges = std::move(listed.edges);
    graph.edge_features = std::move(listed.features);
    graph.edge_times = std::move(listed.times);
}

RawGraph renumbered(const Dataset& dataset, const std::vector<NodeId>& order) {
    const auto& info = dataset.info();
    RawGraph graph;
    graph.node_count = dataset.graph().node_count();
    std::vector<NodeId> new_number(order.size());
    for (NodeId place = 0; const NodeId node : order) new_number[node] = place++;
    graph.edges = renumbered_edges(dataset.graph(), new_number);
    const auto renumber = [&](const NodePair& pair) {
        return NodePair{new_number[pair.source], new_number[pair.target]};
    };
    std::ranges::transform(dataset.pairs(), std::back_inserter(graph.pairs), renumber);
    graph.pair_roles.assign(dataset.pair_roles().begin(), dataset.pair_roles().end());
    for (const auto& [pair, role, rival] : dataset.negatives())
        graph.negatives.push_back({renumber(pair), role, rival});
    graph.has_directed_pairs = info.pairs.are_directed;
    graph.edge_times.assign(dataset.edge_times().begin(), dataset.edge_times().end());
    graph.edge_features.width = info.edge_features();
    graph.edge_features.values.assign(dataset.edge_features().begin(),
                                      dataset.edge_features().end());
    graph.edge_feature_names = dataset.edge_feature_names();
    if (info.undirected) {
        keep_listed_edges(graph);
    } else {
        graph.usual_direction = Direction::AsStored;
    }
    graph.features.width = info.features;
    graph.streamed_features = rows_in_order(dataset.features(), order);
    graph.feature_names = dataset.feature_names();
    graph.classes = info.classes;
    graph.multi_label = info.multi_label;
    graph.class_names = info.class_names;
    append_rows(dataset.labels().values, order, graph.label_values);
    graph.target_names = info.target_names();
    append_rows(dataset.labels().quantities, order, graph.target_values);
    append_rows(dataset.node_times(), order, graph.node_times);
    if (info.edge_facts.follows_time) graph.split_keys = {true, false, graph.node_times};
    for (std::int64_t split = 0; split < std::ssize(info.splits); ++split)
        append_rows(dataset.split(split), order, graph.splits);
    append_rows<std::string>(dataset.display_names(), order, graph.display_names);
    const auto names = dataset.node_names();
    for (const NodeId node : order)
        graph.node_names.push_back(names.empty() ? to_text(node) : names[node]);
    return graph;
}

}  // namespace

DatasetInfo renumber_dataset(const DatasetStore& store, const std::string& dataset,
                             const std::string& method, const std::string& name,
                             const Progress& progress) {
    const Dataset source(store.folder(store.resolve(dataset, progress).name));
    const auto& info = source.info();
    if (info.target_kind() != TargetKind::Nodes || info.is_heterogeneous() || info.nodes < 2)
        throw InputError(
            tr("Only a graph with one type of node and edge can be renumbered, and %1 is not such "
               "a graph.",
               info.name));
    const auto make = [&] {
        const auto clusters =
            std::clamp<std::int64_t>(info.nodes / nodes_per_cluster, 2, most_parts);
        const auto parts = partition(source, {clusters, method}, progress);
        auto order = node_range(info.nodes);
        std::ranges::stable_sort(order, {}, [&](NodeId node) { return parts.owners[node]; });
        auto graph = renumbered(source, order);
        graph.notes.push_back(tr("Renumbered from %1, by %2 clusters (%3).", info.name,
                                 grouped(clusters), parts.quality.method));
        return graph;
    };
    return store.generated("renumbered " + info.checksum + " " + method, name, info.name + "-local",
                           make, progress);
}

}  // namespace edgewise
