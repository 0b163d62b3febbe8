#include <algorithm>
#include <cmath>

#include "core/data/formats/limits.h"
#include "core/data/store/dataset.h"
#include "core/data/store/dataset_splits.h"
#include "core/data/store/feature_writer.h"
#include "core/data/store/target_statistics.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

std::string word_for_nodes(const RawGraph& raw) {
    if (raw.graph_count > 0) return tr("graphs");
    return raw.points > 0 ? tr("shapes") : tr("nodes");
}

std::string note_on_unlabelled(TargetKind kind, std::int64_t count) {
    if (kind == TargetKind::Graphs)
        return tr("Graphs without a label, left out of losses and scores: %1.", grouped(count));
    return kind == TargetKind::PointClouds
               ? tr("Shapes without a label, left out of losses and scores: %1.", grouped(count))
               : tr("Nodes without a label, left out of losses and scores: %1.", grouped(count));
}

/// Edge features for the undirected `graph`. Both directions of an edge get the features of the
/// first listed edge between its two nodes.
std::vector<float> features_both_ways(const EdgeList& listed, const FeatureArrays& features,
                                      const Graph& graph) {
    const auto width = features.width;
    limits::require_memory(4 * double(width) * double(graph.edge_count()),
                           tr("The edges' features"));
    std::vector<float> rows(graph.edge_count() * width);
    for (auto edge = std::ssize(listed.sources) - 1; edge >= 0; --edge) {
        const NodeId one = listed.sources[edge];
        const NodeId other = listed.destinations[edge];
        for (const auto& [from, to] : {std::pair{one, other}, {other, one}}) {
            const auto senders = graph.in_neighbors(to);
            const auto place =
                graph.offsets[to] + (std::ranges::lower_bound(senders, from) - senders.begin());
            std::copy_n(features.values.begin() + edge * width, width,
                        rows.begin() + graph.edge_id(place) * width);
        }
    }
    return rows;
}

GraphArrays compress_plain(RawGraph& raw, Direction direction, const Progress& progress) {
    if (direction == Direction::AsStored || raw.edge_features.width == 0)
        return compress(raw.node_count, std::move(raw.edges), direction, progress);
    const auto listed = std::move(raw.edges);
    auto graph = compress(raw.node_count, listed, direction, progress);
    raw.edge_features.values = features_both_ways(listed, raw.edge_features, graph.view());
    return graph;
}

void store_edges(RawGraph& raw, Direction direction, ArrayStore& arrays, DatasetInfo& info,
                 const Progress& progress) {
    info.stored_edges = raw.stored_edges.value_or(std::ssize(raw.edges.sources));
    for (const float weight : raw.edges.weights) {
        if (!std::isfinite(weight))
            throw InputError(tr("%1: an edge has the weight %2.", info.source.path, weight));
    }
    const bool is_typed = raw.node_types.size() > 1 || raw.edge_types.size() > 1;
    if (direction == Direction::Undirected && !raw.edge_times.empty()) {
        raw.edge_times.clear();
        info.notes.push_back(tr("The edges' times are only kept with --directed."));
    }
    if (direction == Direction::Undirected && is_typed && raw.edge_features.width > 0) {
        raw.edge_features = {};
        info.notes.push_back(
            tr("In a heterogeneous graph, the edges' features are only kept with --directed."));
    }
    const auto graph = is_typed ? compress_typed(raw, direction, progress)
                                : compress_plain(raw, direction, progress);
    info.edges = graph.view().edge_count();
    info.node_types = raw.node_types;
    info.edge_types = raw.edge_types;
    if (!is_typed) {
        info.node_types = {
            {"node", info.nodes, info.features, info.has_labels(), !raw.node_times.empty()}};
        info.edge_types = {
            {"edge", "node", "node", info.edges, raw.edge_features.width, !raw.edge_times.empty()}};
    }
    if (!info.is_point_cloud()) {
        info.undirected = direction == Direction::Undirected;
        info.duplicate_edges = graph.duplicates;
        info.statistics = graph_statistics(graph.view(), info.undirected);
    }
    if (!graph.weights.empty()) {
        info.notes.push_back(tr("Edge weights are stored and exported, but no model uses them."));
    }
    arrays.store("offsets", graph.offsets);
    arrays.store("sources", graph.sources);
    arrays.store("edge_ids", graph.edge_ids);
    arrays.store("edge_weights", graph.weights);
    arrays.store("edge_types", graph.edge_types);
    arrays.store("edge_features", raw.edge_features.values, {info.edges, raw.edge_features.width});
    arrays.store("edge_times", raw.edge_times);
    arrays.store("node_times", raw.node_times);
}

void store_labels_and_splits(RawGraph& raw, ArrayStore& arrays, DatasetInfo& info) {
    const Labels labels = raw.labels();
    const NodeId count = raw.target_count();
    info.classes = raw.classes;
    info.multi_label = raw.multi_label;
    info.class_names = raw.class_names;
    info.class_sizes = class_sizes(labels, count);
    info.targets = target_summaries(labels, raw.target_names);
    if (!raw.has_labels()) {
        info.notes.push_back(
            tr("There are no labels, so this dataset is for benchmarks and predictions only."));
        return;
    }
    if (const auto empty = std::ranges::count(info.class_sizes, 0); 2 * empty > raw.classes) {
        info.notes.push_back(tr("Only %1 of the %2 classes occur. Class numbers count from 0.",
                                grouped(raw.classes - empty), grouped(raw.classes)));
    }
    if (const auto folds = info.source.folds; folds > 0) {
        info.notes.push_back(
            raw.splits.empty()
                ? tr("%1 folds were drawn from the IDs.", folds)
                : tr("%1 folds were drawn from the IDs, in place of the files' split.", folds));
        raw.splits = draw_folds(raw, folds);
    }
    if (std::ranges::count(raw.splits, 0) == std::ssize(raw.splits)) {
        raw.splits = draw_split(raw);
        info.notes.push_back(
            tr("There was no split, so one of about 60/20/20 was drawn from the IDs."));
    }
    if (std::ranges::none_of(raw.splits,
                             [](RoleBits bits) { return (bits & bit_of(Role::Train)) != 0; })) {
        std::ranges::replace(raw.splits, RoleBits{0}, bit_of(Role::Train));
        info.notes.push_back(
            tr("No training %1 were marked, so all unmarked %1 are used for training.",
               word_for_nodes(raw)));
    }
    std::int64_t without_label = 0;
    for (NodeId node = 0; node < count; ++node) {
        if (labels.has_label(node)) continue;
        ++without_label;
        for (auto at = std::size_t(node); at < raw.splits.size(); at += count) raw.splits[at] = 0;
    }
    for (const auto& type : raw.node_types) without_label -= type.has_labels ? 0 : type.count;
    if (without_label > 0)
        info.notes.push_back(note_on_unlabelled(info.target_kind(), without_label));
    for (std::size_t at = 0; at < raw.splits.size(); at += count) {
        const auto size = [&](Role role) {
            return std::ssize(nodes_in_role(std::span(raw.splits).subspan(at, count), role));
        };
        info.splits.push_back({size(Role::Train), size(Role::Valid), size(Role::Test)});
    }
    if (auto note = note_on_untrained_classes(raw); !note.empty())
        info.notes.push_back(std::move(note));
    arrays.store("labels", raw.label_values, raw.multi_label ? Shape{count, raw.classes} : Shape{});
    arrays.store("targets", raw.target_values, {count, labels.targets});
    arrays.store("splits", raw.splits, {std::ssize(info.splits), count});
}

/// IDs that are simply the numbers from 0 are not stored.
void store_ids(const char* array, const std::vector<std::string>& ids, ArrayStore& arrays) {
    for (std::size_t at = 0; at < ids.size(); ++at) {
        if (ids[at] == to_text(at)) continue;
        arrays.store_names(array, ids);
        break;
    }
}

}  // namespace

DatasetInfo write_dataset(const std::filesystem::path& folder, RawGraph graph,
                          const ImportRequest& source, const std::string& source_stamp,
                          const Progress& progress, const DatasetCheck& check) {
    if (graph.node_count == 0)
        throw InputError(tr("%1 has no %2.", source.path, word_for_nodes(graph)));

    DatasetInfo info;
    info.name = folder.filename();
    info.nodes = graph.node_count;
    info.points = graph.points;
    info.graphs = graph.graph_count;
    info.source = source;
    info.source_stamp = source_stamp;
    info.notes = graph.notes;

    AtomicFolder partial(folder);
    ArrayStore arrays(partial.path(), info, progress);
    store_features(graph, arrays, info, progress);
    graph.features = {};
    graph.streamed_features = {};
    store_labels_and_splits(graph, arrays, info);
    store_ids("node_names", std::exchange(graph.node_names, {}), arrays);
    arrays.store_names("feature_names", graph.feature_names);
    store_ids("graph_names", graph.graph_names, arrays);
    arrays.store("graph_of_node", graph.graph_of_node);
    store_edges(graph, source.direction.value_or(graph.usual_direction), arrays, info, progress);
    info.checksum = arrays.checksum();
    info.profile = profile_of(Dataset(partial.path(), info));
    if (check) check(info);
    write_manifest(partial.path(), info);
    partial.commit();
    return info;
}

}  // namespace edgewise
