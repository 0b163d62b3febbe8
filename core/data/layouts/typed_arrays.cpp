#include "core/data/layouts/typed_arrays.h"

#include <map>

#include "core/data/formats/limits.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

template <typename T>
std::vector<T> entry_for_each(const ArraySet& arrays, const std::string& key, std::int64_t count) {
    if (!arrays.has(key) || !is_type_or_time_key(arrays, key)) return {};
    auto array = arrays.array(key);
    if (array.layout().count() != count) array.reject_shape(shape_text({count}));
    return array.read<T>();
}

std::string type_name(const std::vector<std::string>& names, std::int64_t type) {
    return type >= 0 && type < std::ssize(names) ? names[type] : to_text(type);
}

void read_node_types(const ArraySet& arrays, RawGraph& graph) {
    const auto codes = entry_for_each<std::int32_t>(arrays, "node_type", graph.node_count);
    if (!std::ranges::is_sorted(codes)) {
        throw InputError(
            tr("%1 is not in ascending order.", arrays.name_of("node_type")),
            tr("List one type's nodes after another's, as PyG's to_homogeneous does."));
    }
    const auto names = arrays.texts_if_any("node_type_names");
    const auto widths =
        entry_for_each<std::int64_t>(arrays, "node_type_features", std::ssize(names));
    for (NodeId node = 0; node < graph.node_count; ++node) {
        const std::int64_t code = codes.empty() ? 0 : codes[node];
        if (node == 0 || (!codes.empty() && code != codes[node - 1])) {
            const bool is_listed = code >= 0 && code < std::ssize(widths);
            graph.node_types.push_back(
                {codes.empty() ? "node" : type_name(names, code), 0,
                 is_listed ? std::clamp<std::int64_t>(widths[code], 0, graph.features.width)
                           : graph.features.width,
                 false, !graph.node_times.empty()});
        }
        auto& type = graph.node_types.back();
        ++type.count;
        type.has_labels = type.has_labels || graph.labels().has_label(node);
    }
    if (std::ranges::count_if(graph.node_types, &NodeType::has_labels) > 1) {
        throw InputError(tr("%1 has labels for several types of node.", arrays.path()),
                         tr("Keep the labels of one type, and give all other nodes the label -1."));
    }
}

void group_edges_by_type(const ArraySet& arrays, RawGraph& graph) {
    const auto& edges = graph.edges;
    const auto codes = entry_for_each<std::int32_t>(arrays, "edge_type", std::ssize(edges.sources));
    const auto names = arrays.texts_if_any("edge_type_names");
    const TypeRanges nodes(graph.node_types);
    const auto width = graph.edge_features.width;
    std::map<std::tuple<std::int32_t, std::size_t, std::size_t>, Relation> found;
    for (std::int64_t edge = 0; edge < std::ssize(edges.sources); ++edge) {
        const auto code = codes.empty() ? 0 : codes[edge];
        const auto from = nodes.type_of(edges.sources[edge]);
        const auto to = nodes.type_of(edges.destinations[edge]);
        auto& relation = found[{code, from, to}];
        if (relation.edges.sources.empty())
            relation = {
                codes.empty() ? "to" : type_name(names, code), from, to, {}, {width, {}, {}, {}}};
        relation.edges.add(NodeId(edges.sources[edge] - nodes.begin(from)),
                           NodeId(edges.destinations[edge] - nodes.begin(to)),
                           edges.weights.empty() ? 1 : edges.weights[edge]);
        std::copy_n(graph.edge_features.values.begin() + edge * width, width,
                    std::back_inserter(relation.features.values));
        if (!graph.edge_times.empty()) relation.times.push_back(graph.edge_times[edge]);
    }
    std::vector<Relation> relations;
    relations.reserve(found.size());
    for (auto& [key, relation] : found) relations.push_back(std::move(relation));
    set_relations(graph, std::move(relations));
}

}  // namespace

bool is_type_or_time_key(const ArraySet& arrays, const std::string& key) {
    // Per-edge arrays need an edge list, since an adjacency matrix defines no edge order.
    if (!arrays.has("edge_index") && !arrays.has("edges")) return false;
    if (is_one_of(key, {"node_type_names", "edge_type_names"})) return true;
    const bool are_features = key == "edge_attr";
    if (!are_features && !is_one_of(key, {"time", "edge_time", "edge_direction", "node_type",
                                          "edge_type", "node_type_features"}))
        return false;
    if (arrays.holds_texts(key)) return false;
    const auto layout = arrays.array(key, limits::nesting).layout();
    return are_features ? layout.shape.size() <= 2
                        : layout.kind() != 'f' && layout.shape.size() == 1;
}

void read_types_and_times(const ArraySet& arrays, RawGraph& graph) {
    const auto has = [&](const char* key) {
        return arrays.has(key) && is_type_or_time_key(arrays, key);
    };
    const auto edges = std::ssize(graph.edges.sources);
    graph.node_times = entry_for_each<std::int64_t>(arrays, "time", graph.node_count);
    graph.edge_times = entry_for_each<std::int64_t>(arrays, "edge_time", edges);
    for (const auto bits : entry_for_each<std::int32_t>(arrays, "edge_direction", edges))
        graph.edges.directions.push_back(
            bits == incoming_edge || bits == outgoing_edge ? DirectionBits(bits) : both_directions);
    if (has("edge_attr") && edges > 0) {
        auto array = arrays.array("edge_attr");
        if (array.shape().empty() || array.shape()[0] != edges)
            array.reject_shape(tr("a row for each of the %1 edges", edges));
        graph.edge_features = {array.layout().count() / edges, array.read<float>(), {}, {}};
    }
    if (!has("node_type") && !has("edge_type")) return;
    read_node_types(arrays, graph);
    group_edges_by_type(arrays, graph);
}

}  // namespace edgewise
