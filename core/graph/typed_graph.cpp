#include "core/graph/typed_graph.h"

#include <cmath>
#include <memory>
#include <numeric>
#include <set>

#include "core/base/parallel.h"
#include "core/graph/edge_merging.h"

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
    graph.copy_label_form(type);
    const auto place_rows = [&, width = graph.labels().row_width()](const auto& own, auto& all,
                                                                    auto no_label) {
        if (own.empty()) return;
        all.assign(graph.node_count * width, no_label);
        std::ranges::copy(own, all.begin() + first * width);
    };
    place_rows(type.label_values, graph.label_values, unlabelled);
    place_rows(type.target_values, graph.target_values, NAN);
    if (const auto& keys = type.split_keys) {
        auto& all = graph.split_keys.emplace(*keys).values;
        all.assign(graph.node_count, no_time);
        std::ranges::copy(keys->values, all.begin() + first);
    }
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
        if (!data.display_names.empty()) {
            graph.display_names.resize(graph.node_count);
            std::ranges::move(data.display_names, graph.display_names.begin() + ranges.begin(type));
        }
        if (!data.node_times.empty()) {
            graph.node_times.resize(graph.node_count);
            std::ranges::copy(data.node_times, graph.node_times.begin() + ranges.begin(type));
        }
        if (!data.has_labels()) {
            // Another type's column can give the nodes their times, but it splits no labels.
            if (data.split_keys && !graph.split_keys)
                graph.split_keys.emplace(*data.split_keys).values.assign(graph.node_count, no_time);
            continue;
        }
        if (graph.has_labels()) {
            graph.notes.push_back(
                tr("Only one type can have labels, so the labels of %1 were left out.", name));
        } else {
            graph.node_types[type].has_labels = true;
            take_labels(graph, data, ranges.begin(type));
        }
    }
}

/// Replaces the graph's edges by merged ones with reverses. Returns the number of duplicates.
std::int64_t add_typed_reverses(RawGraph& graph, const Progress& progress) {
    const ListedEdges all{std::move(graph.edges), std::move(graph.edge_features),
                          std::move(graph.edge_times)};
    const TypeRanges nodes(graph.node_types);
    ListedEdges result;
    std::int64_t duplicates = 0;
    EdgeId next = 0;
    for (auto type : std::exchange(graph.edge_types, {})) {
        progress.update(tr("Adding the reverses of %1", type.name));
        ListedEdges own;
        for (const auto end = next + type.count; next < end; ++next) own.append(all, next);
        auto merged = with_reverses(graph.node_count, std::move(own));
        auto& edges = merged.listed.edges;
        edges.directions.resize(edges.sources.size(), both_directions);
        duplicates += merged.duplicates;
        const auto add = [&] {
            const auto receivers = type_named(graph.node_types, type.destination);
            const auto before = std::ssize(result.edges.sources);
            for (EdgeId edge = 0; edge < std::ssize(edges.sources); ++edge) {
                if (nodes.type_of(edges.destinations[edge]) == receivers)
                    result.append(merged.listed, edge);
            }
            graph.edge_types.emplace_back(type).count = std::ssize(result.edges.sources) - before;
        };
        add();
        if (type.source == type.destination) continue;
        type.name.insert(0, "rev_");
        std::swap(type.source, type.destination);
        add();
    }
    graph.edges = std::move(result.edges);
    graph.edge_features = std::move(result.features);
    graph.edge_times = std::move(result.times);
    return duplicates;
}

void sort_lists_by_type(GraphArrays& arrays, const TypeRanges& ranges) {
    if (arrays.edge_ids.empty()) {
        arrays.edge_ids.resize(arrays.sources.size());
        std::iota(arrays.edge_ids.begin(), arrays.edge_ids.end(), 0);
    }
    arrays.edge_types.resize(arrays.sources.size());
    parallel_for(arrays.view().node_count(), 4096, [&](std::int64_t begin, std::int64_t end) {
        std::vector<std::tuple<TypeId, NodeId, EdgeId, float, DirectionBits>> list;
        const bool weighted = !arrays.weights.empty();
        const bool has_directions = !arrays.directions.empty();
        for (auto node = begin; node < end; ++node) {
            list.clear();
            auto at = arrays.offsets[node];
            for (auto edge = at; edge < arrays.offsets[node + 1]; ++edge) {
                const auto id = arrays.edge_ids[edge];
                list.emplace_back(TypeId(ranges.type_of(id)), arrays.sources[edge], id,
                                  weighted ? arrays.weights[edge] : 1,
                                  has_directions ? arrays.directions[edge] : 0);
            }
            std::ranges::sort(list);
            for (const auto& [type, source, id, weight, direction] : list) {
                if (has_directions) arrays.directions[at] = direction;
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
    const auto duplicates =
        direction == Direction::Undirected ? add_typed_reverses(graph, progress) : 0;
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
