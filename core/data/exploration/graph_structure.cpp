#include "core/data/exploration/graph_structure.h"

#include <cmath>

#include "core/base/json.h"

namespace edgewise {
namespace {

void for_each_proper_edge(const Graph& graph, const Progress& progress, const auto& visit) {
    constexpr NodeId nodes_per_update = 1 << 16;
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        if (node % nodes_per_update == nodes_per_update - 1)
            progress.update(tr("Measuring the graph"), double(node) / graph.node_count());
        for (const NodeId source : graph.in_neighbors(node)) {
            if (source != node) visit(source, node);
        }
    }
}

void count_components(const Graph& graph, const Progress& progress, GraphStructure& structure) {
    // A root holds its component's size, negated.
    std::vector<NodeId> parents(graph.node_count(), -1);
    const auto root_of = [&](NodeId node) {
        for (; parents[node] >= 0; node = parents[node]) {
            if (parents[parents[node]] >= 0) parents[node] = parents[parents[node]];
        }
        return node;
    };
    for_each_proper_edge(graph, progress, [&](NodeId source, NodeId node) {
        auto larger = root_of(source);
        auto smaller = root_of(node);
        if (larger == smaller) return;
        if (parents[larger] > parents[smaller]) std::swap(larger, smaller);
        parents[larger] += std::exchange(parents[smaller], larger);
    });
    structure.components = std::ranges::count_if(parents, [](NodeId parent) { return parent < 0; });
    structure.largest_component = parents.empty() ? 0 : -std::ranges::min(parents);
}

void measure_class_homophily(const Dataset& dataset, const Progress& progress,
                             GraphStructure& structure) {
    const auto labels = dataset.labels().values;
    std::vector<double> ends(dataset.labels().classes);
    double edges = 0;
    double alike = 0;
    for_each_proper_edge(dataset.graph(), progress, [&](NodeId source, NodeId node) {
        if (labels[node] == unlabelled || labels[source] == unlabelled) return;
        ++edges;
        ++ends[labels[source]];
        ++ends[labels[node]];
        alike += labels[source] == labels[node] ? 1 : 0;
    });
    if (edges == 0) return;
    double by_chance = 0;
    for (const double count : ends) by_chance += std::pow(count / (2 * edges), 2);
    structure.edge_homophily = alike / edges;
    if (by_chance < 1) structure.adjusted_homophily = (alike / edges - by_chance) / (1 - by_chance);
}

std::optional<double> correlation_of_ends(const Dataset& dataset, const Progress& progress) {
    const double origin = dataset.info().targets.front().lowest;
    double edges = 0;
    double sum = 0;
    double squares = 0;
    double products = 0;
    for_each_proper_edge(dataset.graph(), progress, [&](NodeId source, NodeId node) {
        const double one = dataset.labels().quantities_of(source)[0] - origin;
        const double other = dataset.labels().quantities_of(node)[0] - origin;
        if (std::isnan(one + other)) return;
        ++edges;
        sum += (one + other) / 2;
        squares += (one * one + other * other) / 2;
        products += one * other;
    });
    const double variation = edges * squares - sum * sum;
    return variation > 0 ? std::optional((edges * products - sum * sum) / variation) : std::nullopt;
}

}  // namespace

GraphStructure structure_of(const Dataset& dataset, const Progress& progress) {
    const auto& info = dataset.info();
    GraphStructure structure;
    count_components(dataset.graph(), progress, structure);
    if (!info.has_node_labels() || info.multi_label) return structure;
    if (info.targets.empty()) {
        measure_class_homophily(dataset, progress, structure);
    } else {
        structure.adjusted_homophily = correlation_of_ends(dataset, progress);
    }
    return structure;
}

std::vector<std::pair<std::string, std::string>> summary_rows(const GraphStructure& structure,
                                                              const DatasetInfo& info) {
    std::vector<std::pair<std::string, std::string>> rows;
    if (info.is_point_cloud()) return rows;
    rows.emplace_back(tr("Components"),
                      tr("%1; the largest has %2% of the nodes", grouped(structure.components),
                         fixed(100 * double(structure.largest_component) / double(info.nodes), 1)));
    if (structure.edge_homophily)
        rows.emplace_back(tr("Homophily"), tr("%1% of edges join nodes of one class",
                                              fixed(100 * *structure.edge_homophily, 1)));
    if (structure.adjusted_homophily)
        rows.emplace_back(tr("Adjusted homophily"),
                          tr("%1, where 0 is chance and 1 is always alike",
                             fixed(*structure.adjusted_homophily, 2)));
    return rows;
}

void to_json(Json& json, const GraphStructure& structure) {
    json = {{"components", structure.components},
            {"largest_component", structure.largest_component},
            {"edge_homophily", structure.edge_homophily},
            {"adjusted_homophily", structure.adjusted_homophily}};
}

}  // namespace edgewise
