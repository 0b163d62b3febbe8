#include "core/data/store/keyed_split.h"

#include <algorithm>

#include "core/data/store/dataset_splits.h"
#include "core/graph/ordered_split.h"

namespace edgewise {
namespace {

/// Labelled edges take their times from their nodes, if they have none of their own.
void date_pairs_by_their_nodes(RawGraph& graph, SplitKeys& keys) {
    keys.are_for_pairs = true;
    keys.values.clear();
    for (const auto& pair : graph.pairs)
        keys.values.push_back(
            std::max(graph.node_times[pair.source], graph.node_times[pair.target]));
}

/// Types without times have always existed.
void clear_missing_node_times(RawGraph& graph) {
    const TypeRanges ranges(graph.node_types);
    for (std::size_t type = 0; !graph.node_times.empty() && type < graph.node_types.size();
         ++type) {
        if (!graph.node_types[type].has_times)
            std::fill_n(graph.node_times.begin() + ranges.begin(type), graph.node_types[type].count,
                        no_time);
    }
}

void suit_keys_to_targets(RawGraph& graph, SplitKeys& keys, DatasetInfo& info) {
    const auto targets = info.source.targets;
    // The split of the links says nothing about which nodes' labels may be trained on.
    if (keys.are_for_pairs && targets == TargetKind::Links && graph.has_labels() &&
        !graph.labels_pairs) {
        graph.take_labels_and_splits({});
        for (auto& type : graph.node_types) type.has_labels = false;
        info.notes.push_back(tr("The nodes' labels were left out, since the split is for links."));
    }
    if (!keys.are_times) return;
    clear_missing_node_times(graph);
    const bool is_for_edges =
        graph.labels_pairs || (targets == TargetKind::Edges && !graph.pairs.empty());
    if (is_for_edges && !keys.are_for_pairs) date_pairs_by_their_nodes(graph, keys);
}

void check_keys_fit_targets(const RawGraph& graph, const SplitKeys& keys, const DatasetInfo& info) {
    if (keys.are_times && info.source.folds > 0) {
        throw InputError(tr("A split by time cannot have folds, which would train on the future."),
                         tr("Leave --folds out."));
    }
    if (keys.are_for_pairs && graph.has_labels() && !graph.labels_pairs) {
        throw InputError(
            tr("The column to split by belongs to the edges, but the labels do not."),
            tr("Name a column of the labelled table. To split the edges, give --label one of "
               "their columns, or add --task link-prediction."));
    }
    if (!keys.are_for_pairs && !keys.are_times && (graph.labels_pairs || !graph.has_labels())) {
        throw InputError(tr("The groups belong to the nodes, but the nodes have no labels."),
                         tr("Name the labels with --label, or split by a column of the edges."));
    }
}

std::vector<RoleBits> split_on(std::span<const std::int64_t> values, const SplitKeys& keys,
                               const ImportRequest& source) {
    const auto shares =
        source.shares.value_or(keys.are_for_pairs ? shares_of_edges : SplitShares());
    if (keys.are_times) return split_by_time(values, shares);
    return source.folds > 0 ? folds_by_groups(values, source.folds)
                            : split_by_groups(values, shares);
}

InputError too_few_keys(const SplitKeys& keys, const ImportRequest& source) {
    if (!keys.are_times && source.folds > 0) {
        return InputError(
            tr("Folds of whole groups need --folds 3 or more, and at least as many groups."));
    }
    return InputError(
        tr("The column to split by has under three different values among the labelled rows."),
        tr("Training, validation and testing each need one."));
}

std::string note_on_split(std::span<const std::int64_t> values, const SplitKeys& keys,
                          std::span<const RoleBits> roles) {
    if (!keys.are_times) return tr("The split keeps each group in one part.");
    Timestamp last_valid = no_time;
    for (std::size_t at = 0; at < roles.size(); ++at) {
        if (roles[at] == bit_of(Role::Valid)) last_valid = std::max(last_valid, values[at]);
    }
    const auto text = [&](Timestamp time) {
        return keys.text_of ? keys.text_of(time) : to_text(time);
    };
    return tr("The split follows time: training goes up to %1, and validation up to %2.",
              text(last_training_time(values, roles)), text(last_valid));
}

}  // namespace

Timestamp last_training_time(std::span<const Timestamp> times, std::span<const RoleBits> roles) {
    Timestamp last = no_time;
    for (std::size_t at = 0; at < roles.size(); ++at) {
        if (roles[at] == bit_of(Role::Train)) last = std::max(last, times[at]);
    }
    return last;
}

void apply_split_keys(RawGraph& graph, DatasetInfo& info) {
    if (!graph.split_keys) return;
    auto keys = std::move(*graph.split_keys);
    suit_keys_to_targets(graph, keys, info);
    graph.split_keys = keys;
    const bool is_for_training = !info.source.columns_may_be_absent;
    if (is_for_training) check_keys_fit_targets(graph, keys, info);
    info.edge_facts.follows_time = keys.are_times && graph.graph_count == 0;
    // Links that only have their nodes' times are split when they are first trained on.
    if (!graph.has_labels() && !keys.are_for_pairs) return;

    auto values = keys.values;
    const auto labels = graph.labels();
    std::int64_t undated = 0;
    for (NodeId row = 0; row < std::ssize(values); ++row) {
        const bool is_target = !graph.has_labels() || keys.are_for_pairs != graph.labels_pairs ||
                               labels.has_label(row);
        undated += int{is_target && values[row] == no_time};
        if (!is_target) values[row] = no_time;
    }
    auto roles = split_on(values, keys, info.source);
    if (roles.empty() && is_for_training) throw too_few_keys(keys, info.source);
    if (roles.empty()) roles.assign(values.size(), bit_of(Role::Train));

    if (!graph.splits.empty() || !graph.pair_roles.empty())
        info.notes.push_back(tr("The files' own split was replaced."));
    const auto first = std::span(roles).first(values.size());
    info.notes.push_back(note_on_split(values, keys, first));
    if (undated > 0)
        info.notes.push_back(
            tr("Rows without a time, left out of the split: %1.", grouped(undated)));
    if (info.edge_facts.follows_time) {
        info.edge_facts.last_training_time = last_training_time(values, first);
        info.notes.push_back(tr("Each target sees only the edges up to its own time."));
    }
    if (keys.are_for_pairs) graph.pair_roles.assign(first.begin(), first.end());
    if (keys.are_for_pairs == graph.labels_pairs) graph.splits = std::move(roles);
    if (graph.has_labels() && graph.splits.empty())
        graph.splits = draw_split(graph, info.source.shares);
}

}  // namespace edgewise
