#include "core/graph/typed_graph.h"

#include <cmath>
#include <memory>
#include <numeric>
#include <set>

#include "core/base/parallel.h"

namespace edgewise {
namespace {

void visit_padded(const Features& rows, std::int64_t width, const FeatureVisitor& visit) {
    if (rows.is_sparse() || rows.width == width) {
        visit({width, rows.values, rows.offsets, rows.columns});
        return;
    }
    std::vector<float> row(width);
    for (NodeId at = 0; at < rows.rows(); ++at) {
        rows.copy_row(at, row.data());
        visit({width, row, {}, {}});
    }
}

void stream_features_of(const RawGraph& type, std::int64_t width, const FeatureVisitor& visit) {
    if (type.features.width == 0) {
        const std::vector<std::int64_t> offsets(type.node_count + std::size_t{1}, 0);
        visit({width, {}, offsets, {}});
    } else if (type.streamed_features) {
        type.streamed_features([&](const Features& rows) { visit_padded(rows, width, visit); });
    } else {
        visit_padded(type.features.view(), width, visit);
    }
}

void take_labels(RawGraph& graph, RawGraph& type, std::int64_t first) {
    graph.classes = type.classes;
    graph.multi_label = type.multi_label;
    graph.class_names = std::move(type.class_names);
    graph.doubtful_label = std::move(type.doubtful_label);
    graph.target_names = std::move(type.target_names);
    const auto place_rows = [&, width = graph.labels().row_width()](const auto& own, auto& all,
                                                                    auto no_label) {
        if (own.empty()) return;
        all.assign(graph.node_count * width, no_label);
        std::ranges::copy(own, all.begin() + first * width);
    };
    place_rows(type.label_values, graph.label_values, unlabelled);
    place_rows(type.target_values, graph.target_values, NAN);
    const auto splits = type.node_count == 0 ? 0 : std::ssize(type.splits) / type.node_count;
    graph.splits.resize(splits * graph.node_count);
    for (std::int64_t split = 0; split < splits; ++split) {
        std::copy_n(type.splits.begin() + split * type.node_count, type.node_count,
                    graph.splits.begin() + split * graph.node_count + first);
    }
}

void take_node_data(RawGraph& graph, std::vector<TypedNodes>& types) {
    const TypeRanges ranges(graph.node_types);
    const bool has_names =
        std::ranges::any_of(types, [](const auto& type) { return !type.data.node_names.empty(); });
    for (std::size_t type = 0; type < types.size(); ++type) {
        auto& [name, data] = types[type];
        for (const auto& note : data.notes) graph.notes.push_back(tr("%1: %2", name, note));
        for (NodeId node = 0; has_names && node < data.node_count; ++node)
            graph.node_names.push_back(data.node_names.empty() ? to_text(node)
                                                               : std::move(data.node_names[node]));
        if (!data.node_times.empty()) {
            graph.node_times.resize(graph.node_count);
            std::ranges::copy(data.node_times, graph.node_times.begin() + ranges.begin(type));
        }
        if (!data.has_labels()) continue;
        if (graph.has_labels()) {
            graph.notes.push_back(
                tr("Only one type can have labels, so the labels of %1 were left out.", name));
        } else {
            graph.node_types[type].has_labels = true;
            take_labels(graph, data, ranges.begin(type));
        }
    }
}

/// Appends the `type.count` edges that start at `begin` in `all` to the graph, with duplicates
/// merged and reverse edges added.
void add_both_ways(RawGraph& graph, const EdgeType& type, const EdgeList& all, std::int64_t begin,
                   std::int64_t& duplicates) {
    const auto slice = [&](const auto& values) {
        using Values = std::decay_t<decltype(values)>;
        return values.empty() ? Values()
                              : Values(values.begin() + begin, values.begin() + begin + type.count);
    };
    const auto merged = compress(graph.node_count,
                                 {slice(all.sources), slice(all.destinations), slice(all.weights)},
                                 Direction::Undirected);
    duplicates += merged.duplicates;
    const TypeRanges nodes(graph.node_types);
    const auto add = [&](const std::string& name, const std::string& from, const std::string& to) {
        const auto receivers = type_named(graph.node_types, to);
        const auto before = std::ssize(graph.edges.sources);
        for (auto node = NodeId(nodes.begin(receivers)); node < nodes.end(receivers); ++node) {
            for (auto at = merged.offsets[node]; at < merged.offsets[node + 1]; ++at)
                graph.edges.add(merged.sources[at], node,
                                merged.weights.empty() ? 1 : merged.weights[at]);
        }
        graph.edge_types.push_back({name, from, to, std::ssize(graph.edges.sources) - before});
    };
    add(type.name, type.source, type.destination);
    if (type.source != type.destination) add("rev_" + type.name, type.destination, type.source);
}

void sort_lists_by_type(GraphArrays& arrays, const TypeRanges& ranges) {
    if (arrays.edge_ids.empty()) {
        arrays.edge_ids.resize(arrays.sources.size());
        std::iota(arrays.edge_ids.begin(), arrays.edge_ids.end(), 0);
    }
    arrays.edge_types.resize(arrays.sources.size());
    parallel_for(arrays.view().node_count(), 4096, [&](std::int64_t begin, std::int64_t end) {
        std::vector<std::tuple<TypeId, NodeId, EdgeId, float>> list;
        const bool weighted = !arrays.weights.empty();
        for (auto node = begin; node < end; ++node) {
            list.clear();
            auto at = arrays.offsets[node];
            for (auto edge = at; edge < arrays.offsets[node + 1]; ++edge) {
                const auto id = arrays.edge_ids[edge];
                list.emplace_back(TypeId(ranges.type_of(id)), arrays.sources[edge], id,
                                  weighted ? arrays.weights[edge] : 1);
            }
            std::ranges::sort(list);
            for (const auto& [type, source, id, weight] : list) {
                if (weighted) arrays.weights[at] = weight;
                arrays.edge_types[at] = type;
                arrays.sources[at] = source;
                arrays.edge_ids[at++] = id;
            }
        }
    });
}

}  // namespace

void check_type_name(const std::string& name) {
    if (name.empty() || name.size() > 80 || name.starts_with('.') ||
        name.find("__") != std::string::npos || std::ranges::any_of(name, [](unsigned char letter) {
            return letter == '/' || letter < ' ';
        })) {
        throw InputError(tr("'%1' cannot be the name of a type.", name.substr(0, 80)),
                         tr("A name has 1 to 80 bytes, and no slash, '__' or leading dot."));
    }
}

RawGraph combine_types(std::vector<TypedNodes> types, std::vector<Relation> relations) {
    RawGraph graph;
    for (const auto& [name, data] : types) {
        graph.node_types.push_back(
            {name, data.node_count, data.features.width, false, !data.node_times.empty()});
        graph.features.width = std::max(graph.features.width, data.features.width);
    }
    graph.node_count =
        narrow<NodeId>(TypeRanges(graph.node_types).total(), tr("The number of nodes"));
    take_node_data(graph, types);
    set_relations(graph, std::move(relations));
    if (types.size() == 1) graph.feature_names = types[0].data.feature_names;
    graph.streamed_features =
        [width = graph.features.width,
         kept = std::make_shared<decltype(types)>(std::move(types))](const FeatureVisitor& visit) {
            for (const auto& type : *kept) stream_features_of(type.data, width, visit);
        };
    return graph;
}

void set_relations(RawGraph& graph, std::vector<Relation> relations) {
    const TypeRanges nodes(graph.node_types);
    graph.edges = {};
    graph.edge_times.clear();
    graph.edge_features = {};
    for (const auto& relation : relations) {
        graph.edge_types.push_back({relation.name, graph.node_types[relation.source_type].name,
                                    graph.node_types[relation.destination_type].name,
                                    std::ssize(relation.edges.sources), relation.features.width,
                                    !relation.times.empty()});
        graph.edge_features.width = std::max(graph.edge_features.width, relation.features.width);
    }
    const auto total = TypeRanges(graph.edge_types).total();
    const auto width = graph.edge_features.width;
    graph.edges.reserve(total);
    graph.edge_features.values.resize(total * width);
    for (auto& relation : relations) {
        const auto first = std::ssize(graph.edges.sources);
        const auto edges = std::move(relation.edges);
        const auto own_width = relation.features.width;
        for (std::int64_t edge = 0; edge < std::ssize(edges.sources); ++edge) {
            graph.edges.add(
                NodeId(edges.sources[edge] + nodes.begin(relation.source_type)),
                NodeId(edges.destinations[edge] + nodes.begin(relation.destination_type)),
                edges.weights.empty() ? 1 : edges.weights[edge]);
            std::copy_n(relation.features.values.begin() + edge * own_width, own_width,
                        graph.edge_features.values.begin() + (first + edge) * width);
        }
        if (relation.times.empty()) continue;
        graph.edge_times.resize(total);
        std::ranges::copy(relation.times, graph.edge_times.begin() + first);
    }
}

GraphArrays compress_typed(RawGraph& graph, Direction direction, const Progress& progress) {
    if (std::max(graph.node_types.size(), graph.edge_types.size()) > most_types)
        throw InputError(tr("The graph has more than the limit of %1 types.", grouped(most_types)));
    std::int64_t duplicates = 0;
    if (direction == Direction::Undirected) {
        const auto all = std::exchange(graph.edges, {});
        std::int64_t begin = 0;
        for (const auto& type : std::exchange(graph.edge_types, {})) {
            progress.update(tr("Adding the reverses of %1", type.name));
            add_both_ways(graph, type, all, std::exchange(begin, begin + type.count), duplicates);
        }
    }
    std::set<std::string> keys;
    for (const auto& type : graph.node_types) {
        check_type_name(type.name);
        if (!keys.insert(type.name).second)
            throw InputError(tr("The type %1 appears twice.", type.name));
    }
    for (const auto& type : graph.edge_types) {
        if (!keys.insert(type.key()).second) {
            throw InputError(tr("The relation %1 appears twice.", type.key()),
                             tr("If the graph has its reverse relations already, add --directed."));
        }
    }
    auto arrays = compress(graph.node_count, std::move(graph.edges), Direction::AsStored, progress);
    if (direction == Direction::Undirected) arrays.duplicates = duplicates;
    if (graph.edge_types.size() > 1) sort_lists_by_type(arrays, TypeRanges(graph.edge_types));
    return arrays;
}

}  // namespace edgewise
