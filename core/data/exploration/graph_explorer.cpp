#include "core/data/exploration/graph_explorer.h"

#include <cmath>
#include <set>
#include <unordered_map>

#include "core/data/partition/partitioning.h"
#include "core/figures/layout.h"

namespace edgewise {
namespace {

constexpr std::int64_t most_nodes_drawn = 4000;
constexpr std::int64_t most_edges_drawn = 100'000;
constexpr std::int64_t cluster_count = 48;

/// Each cluster's three strongest ties. All of them would hide the picture.
std::vector<DrawnEdge> strongest_ties(const std::vector<std::int64_t>& counts) {
    const auto between = [&](std::int32_t one, std::int32_t other) {
        return one == other ? 0
                            : double(counts[one * cluster_count + other] +
                                     counts[other * cluster_count + one]);
    };
    std::set<DrawnEdge> ties;
    double strongest = 1;
    for (std::int32_t one = 0; one < cluster_count; ++one) {
        auto others = node_range(cluster_count);
        std::ranges::stable_sort(others, std::greater(),
                                 [&](auto other) { return between(one, other); });
        for (const auto other : std::span(others).first(3)) {
            if (between(one, other) > 0)
                ties.insert({std::min(one, other), std::max(one, other), between(one, other)});
            strongest = std::max(strongest, between(one, other));
        }
    }
    std::vector<DrawnEdge> edges(ties.begin(), ties.end());
    for (auto& edge : edges) edge.width = 1 + 5 * edge.width / strongest;
    return edges;
}

}  // namespace

std::vector<DrawnEdge> edges_among(const Graph& graph, std::span<const NodeId> nodes) {
    std::unordered_map<NodeId, std::int32_t> places;
    for (const NodeId node : nodes) places.emplace(node, places.size());
    std::set<DrawnEdge> edges;
    for (const auto& [node, place] : places) {
        for (const NodeId source : graph.in_neighbors(node)) {
            if (const auto found = places.find(source); found != places.end() && source != node)
                edges.insert({std::min(place, found->second), std::max(place, found->second)});
        }
    }
    return {edges.begin(), edges.end()};
}

GraphExplorer::GraphExplorer(const std::filesystem::path& folder)
    : dataset_(folder), nodes_(dataset_), groups_(dataset_) {}

Drawing GraphExplorer::drawing_of(std::span<const NodeId> nodes, const Progress& progress,
                                  const Drawing& earlier) const {
    const auto& graph = dataset_.graph();
    const double usual_degree = 1 + double(graph.edge_count()) / graph.node_count();
    Drawing drawing;
    for (const NodeId node : nodes) {
        const auto degree = graph.in_degree(node);
        auto details = tr("%1, with %2 in-edges", nodes_.title(node), grouped(degree));
        if (dataset_.info().has_node_labels()) details += "\n" + label_text(dataset_, node);
        drawing.nodes.push_back(
            {node,
             {},
             std::min(0.7 + 0.4 * std::sqrt(double(degree) / usual_degree), 2.2),
             nodes_.title(node),
             details,
             groups_.of_node(node)});
    }
    drawing.edges = edges_among(graph, nodes);
    drawing.color(groups_.groups_of_nodes());
    lay_out(drawing, progress, earlier);
    return drawing;
}

GraphExplorer::Overview GraphExplorer::overview(const Progress& progress) const {
    constexpr std::int32_t graphs_drawn = 12;
    const auto& info = dataset_.info();
    progress.update(tr("Drawing the graph"));
    Drawing drawing;
    if (info.is_point_cloud()) {
        drawing.caption = tr("Point clouds have no edges to draw.");
    } else if (info.is_collection()) {
        const auto graphs = spread_sample(info.graphs, graphs_drawn);
        auto nodes = node_range(info.nodes);
        std::erase_if(nodes, [&](NodeId node) {
            return !std::ranges::binary_search(graphs, dataset_.graph_of_node()[node]);
        });
        nodes.resize(std::min<std::size_t>(nodes.size(), most_nodes_drawn));
        drawing = drawing_of(nodes, progress);
        drawing.caption =
            tr("A sample of %1 of the %2 graphs.", graphs.size(), grouped(info.graphs));
    } else if (info.nodes <= 10 * cluster_count ||
               (info.nodes <= most_nodes_drawn && info.edges <= most_edges_drawn)) {
        drawing = drawing_of(node_range(info.nodes), progress);
        drawing.caption = tr("All %1 nodes.", grouped(info.nodes));
    } else {
        return by_clusters(progress);
    }
    return {drawing, {}};
}

GraphExplorer::Overview GraphExplorer::by_clusters(const Progress& progress) const {
    // METIS cannot be cancelled, so it only gets graphs that take it a few seconds.
    constexpr std::int64_t most_edges_for_metis = 3'000'000;
    const auto& graph = dataset_.graph();
    const auto parts = partition(
        dataset_, {cluster_count, graph.edge_count() <= most_edges_for_metis ? "metis" : "fennel"},
        progress);
    Overview result{{}, {parts.owners.begin(), parts.owners.end()}};

    std::vector<std::map<std::int64_t, std::int64_t>> counts(cluster_count);
    for (const NodeId node : spread_sample(graph.node_count(), 200'000)) {
        if (const auto group = groups_.of_node(node); group != DrawnNode::no_group)
            ++counts[parts.owners[node]][group];
    }
    const auto groups = groups_.groups_of_nodes();
    auto& drawing = result.drawing;
    for (std::int64_t cluster = 0; cluster < cluster_count; ++cluster) {
        const auto& sizes = parts.quality.parts[cluster];
        const double density = double(sizes.edges * cluster_count) / double(graph.edge_count() + 1);
        auto& node = drawing.nodes.emplace_back(
            DrawnNode{cluster, {}, std::min(1.5 + std::sqrt(density), 4.0)});
        node.details = tr("%1 nodes and %2 edges", grouped(sizes.nodes), grouped(sizes.edges));
        if (counts[cluster].empty()) continue;
        std::int64_t total = 0;
        for (const auto& [group, count] : counts[cluster]) total += count;
        const auto [commonest, count] = *std::ranges::max_element(
            counts[cluster], {}, [](const auto& entry) { return entry.second; });
        node.group = commonest;
        node.label = groups.name_of(commonest) + " (" + to_text(100 * count / total) + "%)";
        node.details += "\n" + node.label;
    }
    drawing.edges = strongest_ties(parts.quality.edge_matrix);
    drawing.color(groups);
    lay_out(drawing, progress);
    drawing.caption =
        tr("%1 clusters of about %2 nodes, with their commonest labels and their strongest ties.",
           cluster_count, grouped(graph.node_count() / cluster_count));
    return result;
}

Drawing GraphExplorer::cluster(const Overview& overview, std::int64_t cluster,
                               const Progress& progress) const {
    constexpr std::size_t most_nodes = 400;
    const auto& graph = dataset_.graph();
    auto members = node_range(graph.node_count());
    std::erase_if(members, [&](NodeId node) { return overview.clusters[node] != cluster; });
    std::ranges::stable_sort(members, std::greater(),
                             [&](NodeId node) { return graph.in_degree(node); });

    // Breadth first from the hubs, with a few neighbours of each node, so that the sample is
    // connected.
    std::vector<NodeId> nodes;
    std::set<NodeId> seen;
    for (std::size_t next = 0, hub = 0; nodes.size() < std::min(most_nodes, members.size());) {
        if (next == nodes.size()) {
            if (seen.insert(members[hub]).second) nodes.push_back(members[hub]);
            ++hub;
            continue;
        }
        const auto limit = std::min(nodes.size() + 8, most_nodes);
        for (const NodeId source : graph.in_neighbors(nodes[next++])) {
            if (nodes.size() < limit && overview.clusters[source] == cluster &&
                seen.insert(source).second)
                nodes.push_back(source);
        }
    }
    auto drawing = drawing_of(nodes, progress);
    drawing.caption = tr("%1 of the cluster's %2 nodes.", grouped(std::ssize(nodes)),
                         grouped(std::ssize(members)));
    return drawing;
}

std::vector<NodeId> GraphExplorer::neighbors_of(NodeId node, const Progress& progress) const {
    const auto& graph = dataset_.graph();
    std::set<NodeId> found(graph.in_neighbors(node).begin(), graph.in_neighbors(node).end());
    for (NodeId other = 0; !dataset_.info().undirected && other < graph.node_count(); ++other) {
        if (other % 65'536 == 0) progress.check_cancelled();
        if (std::ranges::count(graph.in_neighbors(other), node) > 0) found.insert(other);
    }
    found.erase(node);
    return {found.begin(), found.end()};
}

Drawing GraphExplorer::expanded(const Drawing& earlier, NodeId node,
                                const Progress& progress) const {
    constexpr std::int64_t added_at_once = 50;
    std::vector<NodeId> nodes;
    nodes.reserve(earlier.nodes.size());
    for (const auto& drawn : earlier.nodes) nodes.push_back(NodeId(drawn.key));
    if (std::ranges::count(nodes, node) == 0) nodes.push_back(node);

    auto missing = neighbors_of(node, progress);
    const auto all = std::ssize(missing);
    std::erase_if(missing, [shown = std::set(nodes.begin(), nodes.end())](NodeId other) {
        return shown.contains(other);
    });
    const auto left_out = std::max<std::int64_t>(std::ssize(missing) - added_at_once, 0);
    std::ranges::copy(sample_of(std::move(missing), added_at_once), std::back_inserter(nodes));

    auto drawing = drawing_of(nodes, progress, earlier);
    std::ranges::find(drawing.nodes, node, &DrawnNode::key)->is_focus = true;
    drawing.color(groups_.groups_of_nodes());
    drawing.caption = tr("%1 with %2 of its %3 neighbours.", nodes_.title(node),
                         grouped(all - left_out), grouped(all));
    return drawing;
}

}  // namespace edgewise
