#include "core/graph/graph_collection.h"

#include <numeric>

#include "core/base/error.h"

namespace edgewise {
namespace {

std::string name_in(const RawGraph& graph, NodeId node) {
    return graph.node_names.empty() ? to_text(node) : graph.node_names[node];
}

void check_membership(const RawGraph& nodes, std::span<const std::int32_t> graph_of_node,
                      const RawGraph& graphs, const std::string& source) {
    std::vector<bool> has_nodes(graphs.node_count);
    for (NodeId node = 0; node < nodes.node_count; ++node) {
        if (graph_of_node[node] < 0 || graph_of_node[node] >= graphs.node_count) {
            throw InputError(tr("%1: node %2 belongs to none of the %3 graphs.", source,
                                name_in(nodes, node), grouped(graphs.node_count)));
        }
        has_nodes[graph_of_node[node]] = true;
    }
    if (const auto empty = std::ranges::find(has_nodes, false); empty != has_nodes.end()) {
        throw InputError(tr("%1: graph %2 has no nodes.", source,
                            name_in(graphs, NodeId(empty - has_nodes.begin()))));
    }
    for (std::size_t edge = 0; edge < nodes.edges.sources.size(); ++edge) {
        const NodeId from = nodes.edges.sources[edge];
        const NodeId to = nodes.edges.destinations[edge];
        if (graph_of_node[from] == graph_of_node[to]) continue;
        throw InputError(tr("%1: an edge joins node %2 of graph %3 to node %4 of graph %5.", source,
                            name_in(nodes, from), name_in(graphs, graph_of_node[from]),
                            name_in(nodes, to), name_in(graphs, graph_of_node[to])),
                         tr("Every edge must stay within its graph."));
    }
}

}  // namespace

void collect_graphs(RawGraph& nodes, std::vector<std::int32_t> graph_of_node, RawGraph graphs,
                    const std::string& source) {
    check_membership(nodes, graph_of_node, graphs, source);
    nodes.graph_count = graphs.node_count;
    nodes.graph_of_node = std::move(graph_of_node);
    nodes.graph_names = std::move(graphs.node_names);
    std::ranges::move(graphs.notes, std::back_inserter(nodes.notes));
    nodes.take_labels_and_splits(std::move(graphs));
}

void spread_labels(const RawGraph& graphs, std::span<const std::int32_t> graph_of_node,
                   RawGraph& nodes) {
    nodes.copy_label_form(graphs);
    const auto spread = [&, width = graphs.labels().row_width()](const auto& from, auto& to) {
        to.clear();
        if (from.empty()) return;
        for (const auto graph : graph_of_node)
            to.insert(to.end(), from.begin() + graph * width, from.begin() + (graph + 1) * width);
    };
    spread(graphs.label_values, nodes.label_values);
    spread(graphs.target_values, nodes.target_values);
}

Adjacency nodes_of_graphs(std::span<const std::int32_t> graph_of_node, std::int64_t graphs) {
    Adjacency owners;
    owners.columns.assign(graph_of_node.begin(), graph_of_node.end());
    owners.offsets.resize(graph_of_node.size() + 1);
    std::iota(owners.offsets.begin(), owners.offsets.end(), 0);
    Adjacency members;
    transpose(owners, graphs, members);
    return members;
}

}  // namespace edgewise
