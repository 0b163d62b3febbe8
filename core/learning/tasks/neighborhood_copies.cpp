#include "core/learning/tasks/neighborhood_copies.h"

namespace edgewise {
namespace {

KnownLabels known_labels_of(const KnownLabels& whole, std::span<const NodeId> nodes) {
    Labels form;
    form.multi_label = !whole.are_exclusive;
    form.targets = whole.kind == LabelKind::Quantities ? whole.columns : 0;
    KnownLabels some(std::ssize(nodes), whole.columns, form);
    for (std::int64_t row = 0; const NodeId node : nodes) {
        for (const auto matrix : {&KnownLabels::values, &KnownLabels::is_known})
            std::copy_n((whole.*matrix).begin() + node * whole.columns, whole.columns,
                        (some.*matrix).begin() + row * whole.columns);
        ++row;
    }
    return some;
}

}  // namespace

NeighborhoodCopies::NeighborhoodCopies(const ModelData& whole, const Surroundings& of,
                                       const Config& config)
    : whole_(whole), of_(of), config_(config), features_(of.node_rows.empty_copy()) {
    graph_.offsets = {0};
}

void NeighborhoodCopies::add(const Coalition& columns, const Coalition& nodes) {
    const auto first = NodeId(original_nodes_.size());
    for (std::int32_t node = 0; node < std::ssize(nodes); ++node)
        add_node(node, first, columns, nodes);
    add_target(first, columns);
}

void NeighborhoodCopies::add_node(std::int32_t node, NodeId first, const Coalition& columns,
                                  const Coalition& nodes) {
    const auto& graph = whole_.graph;
    const auto& edges = of_.around.edges;
    const auto original = original_nodes_.emplace_back(of_.around.nodes[node]);
    of_.node_rows.append(node, nodes[node] != 0 ? &columns : nullptr, features_);

    // Normalisation sees the degrees of the whole graph, less the edges that are taken away.
    auto degree = graph.in_degree(original);
    for (auto at = edges.offsets[node]; at < edges.offsets[node + 1]; ++at) {
        const auto source = edges.columns[at];
        if (source == node || (nodes[node] != 0 && nodes[source] != 0)) {
            add_edge(at, first + source, columns);
        } else {
            --degree;
        }
    }
    graph_.offsets.push_back(std::ssize(graph_.sources));
    degrees_.push_back(std::int32_t(degree));
    loops_.push_back(std::int32_t(graph.self_loops(original)));
    if (graph.inputs.has_weights) mean_weights_.push_back(graph.inputs.mean_weights[original]);
    if (!whole_.target_times.empty() && !is_on_pairs(config_))
        target_times_.push_back(whole_.target_times[original]);
}

void NeighborhoodCopies::add_edge(std::int64_t edge, NodeId source, const Coalition& columns) {
    const auto& graph = whole_.graph;
    const auto place = of_.around.edges.places[edge];
    graph_.sources.push_back(source);
    if (!graph.edge_types.empty()) graph_.edge_types.push_back(graph.edge_types[place]);
    if (graph.inputs.has_weights) graph_.weights.push_back(graph.inputs.weights[place]);
    if (graph.inputs.has_directions) graph_.directions.push_back(graph.inputs.directions[place]);
    if (graph.inputs.has_times) edge_times_.push_back(graph.inputs.times[place]);
    of_.edge_rows.append(NodeId(edge), &columns, edge_features_);
}

void NeighborhoodCopies::add_target(NodeId first, const Coalition& columns) {
    const auto& nodes = of_.around.nodes;
    const auto copy_of = [&](NodeId node) {
        return first + NodeId(std::ranges::lower_bound(nodes, node) - nodes.begin());
    };
    if (is_on_pairs(config_)) {
        const auto& pair = whole_.pairs[of_.target];
        pairs_.push_back({copy_of(pair.source), copy_of(pair.target), pair.relation});
        if (!whole_.target_times.empty()) target_times_.push_back(whole_.target_times[of_.target]);
        of_.pair_row.append(0, &columns, pair_features_);
    } else if (whole_.graphs) {
        for (const NodeId node : nodes) members_.columns.push_back(copy_of(node));
        members_.end_row();
    } else {
        targets_.push_back(copy_of(of_.target));
        return;
    }
    targets_.push_back(NodeId(targets_.size()));
}

ModelData NeighborhoodCopies::model_data() const {
    auto data = whole_;
    auto& graph = data.graph = graph_.view();
    graph.lists_are_by_source = whole_.graph.lists_are_by_source;
    graph.whole_degrees = degrees_;
    graph.whole_loops = loops_;
    const auto& inputs = whole_.graph.inputs;
    graph.inputs = {inputs.has_weights,   inputs.has_directions, inputs.has_times,
                    inputs.feature_width, graph_.weights,        mean_weights_,
                    graph_.directions,    edge_times_,           edge_features_.values};

    data.features = data.raw = features_.view();
    data.encoder = nullptr;
    data.network.original_nodes = original_nodes_;
    data.pairs = pairs_;
    data.pair_features = pair_features_.values;
    data.target_times = target_times_;
    if (whole_.graphs) data.graphs = share(members_);
    if (whole_.known_labels)
        data.known_labels = share(known_labels_of(*whole_.known_labels, original_nodes_));
    return data;
}

}  // namespace edgewise
