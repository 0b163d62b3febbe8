#include <algorithm>
#include <cmath>

#include "core/data/store/dataset.h"
#include "core/data/store/dataset_splits.h"
#include "core/data/store/edge_writer.h"
#include "core/data/store/feature_writer.h"
#include "core/data/store/keyed_split.h"
#include "core/data/store/target_statistics.h"

namespace edgewise {
namespace {

std::string word_for_nodes(const RawGraph& raw) {
    if (raw.labels_pairs) return tr("edges");
    if (raw.graph_count > 0) return tr("graphs");
    return raw.points > 0 ? tr("shapes") : tr("nodes");
}

std::string note_on_unlabelled(TargetKind kind, std::int64_t count) {
    if (kind == TargetKind::Edges)
        return tr("Edges without a label, left out of losses and scores: %1.", grouped(count));
    if (kind == TargetKind::Graphs)
        return tr("Graphs without a label, left out of losses and scores: %1.", grouped(count));
    return kind == TargetKind::PointClouds
               ? tr("Shapes without a label, left out of losses and scores: %1.", grouped(count))
               : tr("Nodes without a label, left out of losses and scores: %1.", grouped(count));
}

/// `listed_types` are the edge types that the pairs refer to, from before reverses were added.
void store_pairs(RawGraph& raw, std::span<const EdgeType> listed_types, ArrayStore& arrays,
                 DatasetInfo& info) {
    std::vector<std::int32_t> stored_type(std::max<std::size_t>(listed_types.size(), 1));
    for (std::size_t at = 0; listed_types.size() > 1 && at < listed_types.size(); ++at) {
        stored_type[at] = std::int32_t(
            std::ranges::find(info.edge_types, listed_types[at].key(), &EdgeType::key) -
            info.edge_types.begin());
    }
    for (auto& pair : raw.pairs) pair.relation = stored_type[pair.relation];
    for (auto& negative : raw.negatives)
        negative.pair.relation = stored_type[negative.pair.relation];
    info.pairs.are_directed =
        !info.undirected || (raw.has_directed_pairs && !info.source.direction);
    if (!raw.pair_roles.empty()) {
        auto& sizes = info.pairs.given_split = sizes_of(raw.pair_roles);
        sizes.train = info.pairs.count - sizes.valid - sizes.test;
    }
    info.pairs.has_features = raw.pair_features.width > 0;
    info.pairs.negatives = std::ssize(raw.negatives);
    arrays.store_rows("pairs", raw.pairs);
    arrays.store("pair_roles", raw.pair_roles);
    arrays.store_rows("negatives", raw.negatives);
    arrays.store("pair_features", raw.pair_features.values,
                 {info.pairs.count, raw.pair_features.width});
    if ((raw.labels_pairs || info.source.targets == TargetKind::Edges) && raw.split_keys &&
        raw.split_keys->are_times && raw.split_keys->are_for_pairs)
        arrays.store("pair_times", raw.split_keys->values);
}

/// Headings with a number at the end, such as "f12", are taken to be the entries of a vector.
std::vector<std::string> possible_labels(std::span<const std::string> feature_names) {
    constexpr std::size_t most_listed = 8;
    std::vector<std::string> headings;
    for (const auto& name : feature_names) {
        const auto heading = name.substr(0, name.find('='));
        const bool is_entry = heading.empty() || heading.ends_with(']') ||
                              (heading.back() >= '0' && heading.back() <= '9');
        if (!is_entry && headings.size() < most_listed &&
            std::ranges::count(headings, heading) == 0)
            headings.push_back(heading);
    }
    return headings;
}

void discard_given_split(RawGraph& raw, DatasetInfo& info) {
    if (!raw.splits.empty() || !raw.pair_roles.empty())
        info.notes.push_back(tr("The files' own split was replaced."));
    raw.splits.clear();
    raw.pair_roles.clear();
}

/// Draws the folds, the split or the parts of it that the files do not give.
void complete_splits(RawGraph& raw, DatasetInfo& info) {
    if (raw.split_keys) return;
    if (raw.labels_pairs && !raw.splits.empty() && info.source.folds == 0)
        complete_split_of_edges(raw);
    if (const auto folds = info.source.folds; folds > 0) {
        info.notes.push_back(
            raw.splits.empty()
                ? tr("%1 folds were drawn from the IDs.", folds)
                : tr("%1 folds were drawn from the IDs, in place of the files' split.", folds));
        raw.splits = draw_folds(raw, folds);
    }
    if (std::ranges::count(raw.splits, 0) == std::ssize(raw.splits)) {
        raw.splits = draw_split(raw, info.source.shares);
        info.notes.push_back(
            info.source.shares
                ? tr("A split of about %1 was drawn from the IDs.",
                     shares_text(*info.source.shares))
                : tr("There was no split, so one of about %1 was drawn from the IDs.",
                     shares_text(raw.labels_pairs ? shares_of_edges : SplitShares())));
    }
    if (std::ranges::none_of(raw.splits,
                             [](RoleBits bits) { return (bits & bit_of(Role::Train)) != 0; })) {
        std::ranges::replace(raw.splits, RoleBits{0}, bit_of(Role::Train));
        info.notes.push_back(
            tr("No training %1 were marked, so all unmarked %1 are used for training.",
               word_for_nodes(raw)));
    }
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
        info.possible_labels = possible_labels(raw.feature_names);
        info.notes.push_back(
            raw.points > 0 || raw.graph_count > 0
                ? tr("There are no labels, so this dataset is for benchmarks and predictions only.")
                : tr("There are no labels, so link prediction is the only task to train for."));
        return;
    }
    if (const auto empty = std::ranges::count(info.class_sizes, 0); 2 * empty > raw.classes) {
        info.notes.push_back(tr("Only %1 of the %2 classes occur. Class numbers count from 0.",
                                grouped(raw.classes - empty), grouped(raw.classes)));
    }
    complete_splits(raw, info);
    std::int64_t without_label = 0;
    for (NodeId node = 0; node < count; ++node) {
        if (labels.has_label(node)) continue;
        ++without_label;
        for (auto at = std::size_t(node); at < raw.splits.size(); at += count) raw.splits[at] = 0;
    }
    for (const auto& type : raw.node_types)
        without_label -= type.has_labels || raw.labels_pairs ? 0 : type.count;
    if (without_label > 0)
        info.notes.push_back(note_on_unlabelled(info.target_kind(), without_label));
    for (std::size_t at = 0; at < raw.splits.size(); at += count)
        info.splits.push_back(sizes_of(std::span(raw.splits).subspan(at, count)));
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
    info.pairs.count = std::ssize(graph.pairs);
    info.pairs.are_labelled = graph.labels_pairs;
    info.source = source;
    info.source_stamp = source_stamp;
    info.notes = graph.notes;

    AtomicFolder partial(folder);
    ArrayStore arrays(partial.path(), info, progress);
    store_features(graph, arrays, info, progress);
    graph.features = {};
    graph.streamed_features = {};
    if (source.shares) discard_given_split(graph, info);
    apply_split_keys(graph, info);
    store_labels_and_splits(graph, arrays, info);
    store_ids("node_names", std::exchange(graph.node_names, {}), arrays);
    arrays.store_names("feature_names", graph.feature_names);
    store_ids("graph_names", graph.graph_names, arrays);
    arrays.store("graph_of_node", graph.graph_of_node);
    const auto listed_types = graph.edge_types;
    const auto directions = store_edges(graph, source.direction.value_or(graph.usual_direction),
                                        arrays, info, progress);
    store_pairs(graph, listed_types, arrays, info);
    info.checksum = arrays.checksum();
    // An undirected graph is the same graph whichever way its files list each edge.
    arrays.store("edge_directions", directions);
    arrays.store_names("edge_feature_names", graph.edge_feature_names);
    arrays.store_names("display_names", graph.display_names);
    info.profile = profile_of(Dataset(partial.path(), info));
    if (check) check(info);
    write_manifest(partial.path(), info);
    partial.commit();
    return info;
}

}  // namespace edgewise
