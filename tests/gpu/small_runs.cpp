#include "tests/gpu/small_runs.h"

#include <cmath>

#include "core/base/text.h"
#include "core/graph/graph_collection.h"

namespace edgewise::test {
namespace {

/// Chains of ten nodes, with the features of a generated graph and the labels of another.
RawGraph small_collection(NodeId count) {
    auto nodes = generate_graph({"g", 10 * count, 50 * count, 12, 5, 0.3, 0.2}, 0);
    nodes.edges = {};
    std::vector<std::int32_t> owners;
    for (NodeId node = 0; node < nodes.node_count; ++node) {
        owners.push_back(node / 10);
        if (node % 10 > 0) nodes.edges.add(node - 1, node);
    }
    collect_graphs(nodes, owners, generate_graph({"g", count, count, 1, 2, 0.4, 0.3}, 0), "chains");
    return nodes;
}

}  // namespace

RawGraph small_graph_of(const std::string& kind, NodeId nodes) {
    if (kind == "shapes") return generate_shapes({40, 24}, 0);
    if (kind == "collection") return small_collection(nodes / 10);
    auto graph = generate_graph(
        {"g", nodes, 5 * nodes, 12, 5, 0.3, 0.2, kind == "multi-label", kind == "typed"}, 0);
    if (kind == "edges") {
        // Each edge has the class of its source.
        const auto classes = std::exchange(graph.label_values, {});
        for (std::size_t at = 0; const NodeId source : graph.edges.sources) {
            graph.pairs.push_back({source, graph.edges.destinations[at++]});
            graph.label_values.push_back(classes[source]);
        }
        graph.splits.clear();
        graph.labels_pairs = true;
    }
    if (kind == "edge-values") {
        graph.has_arbitrary_listing = false;
        graph.edge_features.width = 2;
        for (const NodeId source : graph.edges.sources) {
            graph.edges.weights.push_back(float(1 + source % 3));
            graph.edge_features.values.insert(graph.edge_features.values.end(),
                                              {float(source % 5) / 4, float(source % 2)});
        }
    }
    if (kind != "regression") return graph;
    graph.classes = 0;
    graph.target_names = {"whole", "with gaps"};
    for (const auto label : std::exchange(graph.label_values, {}))
        graph.target_values.insert(graph.target_values.end(),
                                   {float(label), label == 2 ? NAN : float(label * label)});
    return graph;
}

Settings settings_from(const std::string& text, Settings settings) {
    for (const auto item : split(text, ' ')) {
        const auto sides = split(item, '=');
        if (sides.size() == 2) settings[std::string(sides[0])] = sides[1];
    }
    return settings;
}

}  // namespace edgewise::test
