#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

#include "core/datasets/dataset.h"

namespace edgewise {
namespace {

/// Writes arrays into a folder, and keeps the manifest's list, size and checksum of them.
class ArrayStore {
public:
    ArrayStore(std::filesystem::path folder, DatasetInfo& info, const Progress& progress)
        : folder_(std::move(folder)), info_(info), progress_(progress) {
        XXH3_128bits_reset(hash_.get());
    }

    void store(const std::string& name, const ArrayLayout& layout, std::string_view data) {
        progress_.update(tr("Storing %1", name));
        write_npy(folder_ / (name + ".npy"), layout, data);
        const auto description = name + npy_header(layout);
        XXH3_128bits_update(hash_.get(), description.data(), description.size());
        XXH3_128bits_update(hash_.get(), data.data(), data.size());
        info_.arrays.push_back(name);
        info_.bytes += std::ssize(data);
    }

    /// An empty array is left out. With no shape given, the array is a vector.
    template <typename T>
    void store(const std::string& name, const std::vector<T>& values, Shape shape = {}) {
        if (shape.empty()) shape = {std::ssize(values)};
        if (!values.empty()) store(name, {numpy_type<T>(), shape}, bytes_of(std::span(values)));
    }

    std::string checksum() const {
        XXH128_canonical_t digest;
        XXH128_canonicalFromHash(&digest, XXH3_128bits_digest(hash_.get()));
        constexpr std::string_view digits = "0123456789abcdef";
        std::string text;
        for (const unsigned byte : digest.digest) text += {digits[byte / 16], digits[byte % 16]};
        return text;
    }

private:
    std::filesystem::path folder_;
    DatasetInfo& info_;
    const Progress& progress_;
    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash_{XXH3_createState(),
                                                                   XXH3_freeState};
};

std::string word_for_nodes(const RawGraph& raw) {
    return raw.points > 0 ? tr("shapes") : tr("nodes");
}

void store_edges(RawGraph& raw, Direction direction, ArrayStore& arrays, DatasetInfo& info) {
    info.stored_edges = std::ssize(raw.edges.sources);
    const auto graph = compress(raw.node_count, std::move(raw.edges), direction);
    info.edges = graph.view().edge_count();
    info.node_types = {{"node", info.nodes}};
    info.edge_types = {{"edge", "node", "node", info.edges}};
    if (!info.is_point_cloud()) {
        info.undirected = direction == Direction::Undirected;
        info.duplicate_edges = graph.duplicates;
        info.statistics = graph_statistics(graph.view());
    }
    if (!graph.weights.empty()) {
        info.notes.push_back(tr("Edge weights are stored and exported, but no model uses them."));
    }
    arrays.store("offsets", graph.offsets);
    arrays.store("sources", graph.sources);
    arrays.store("edge_ids", graph.edge_ids);
    arrays.store("edge_weights", graph.weights);
}

void reject_non_finite_features(const RawGraph& raw, const ImportRequest& source) {
    const Features features = raw.features.view();
    for (NodeId node = 0; node < raw.node_count; ++node) {
        for (const float value : features.stored_row(node)) {
            if (std::isfinite(value)) continue;
            const auto name = raw.node_names.empty() ? to_text(node) : raw.node_names[node];
            if (raw.points > 0) {
                throw InputError(
                    tr("%1: shape %2 has the coordinate %3.", source.path, name, value),
                    tr("Coordinates must be finite 32-bit numbers."));
            }
            throw InputError(tr("%1: node %2 has the feature value %3.", source.path, name, value),
                             tr("Features must be finite 32-bit numbers."));
        }
    }
}

void store_features(RawGraph& raw, ArrayStore& arrays, DatasetInfo& info) {
    const auto features = info.is_point_cloud()
                              ? std::move(raw.features)
                              : in_best_layout(std::move(raw.features), raw.node_count);
    info.features = features.width;
    info.sparse_features = features.view().is_sparse();
    info.negative_features = std::ranges::any_of(features.values, [](float x) { return x < 0; });
    constexpr std::int64_t large_feature = 10'000;
    if (std::ranges::any_of(features.values, [](float x) { return std::abs(x) > large_feature; })) {
        info.notes.push_back(
            tr("Some features exceed %1. They are not rescaled, and may drown out the others.",
               grouped(large_feature)));
    }
    arrays.store("features", features.values,
                 info.sparse_features ? Shape{} : Shape{info.nodes, info.features});
    arrays.store("feature_offsets", features.offsets);
    arrays.store("feature_columns", features.columns);
}

void store_labels_and_splits(RawGraph& raw, ArrayStore& arrays, DatasetInfo& info) {
    const Labels labels = raw.labels();
    info.classes = raw.classes;
    info.multi_label = raw.multi_label;
    info.class_names = raw.class_names;
    info.class_sizes = class_sizes(labels, raw.node_count);
    if (raw.classes == 0) {
        info.notes.push_back(tr("There are no labels, so nothing can be trained on this dataset."));
        return;
    }
    if (std::ranges::count(raw.splits, 0) == std::ssize(raw.splits)) {
        raw.splits = stratified_split(labels, raw.node_count, 0);
        info.notes.push_back(tr("There was no split, so a stratified 60/20/20 one was drawn."));
    }
    if (std::ranges::none_of(raw.splits,
                             [](RoleBits bits) { return (bits & bit_of(Role::Train)) != 0; })) {
        std::ranges::replace(raw.splits, RoleBits{0}, bit_of(Role::Train));
        info.notes.push_back(
            tr("No training %1 were marked, so all unmarked %1 are.", word_for_nodes(raw)));
    }
    std::int64_t without_label = 0;
    for (NodeId node = 0; node < raw.node_count; ++node) {
        if (labels.has_label(node)) continue;
        ++without_label;
        for (auto at = std::size_t(node); at < raw.splits.size(); at += info.nodes)
            raw.splits[at] = 0;
    }
    if (without_label > 0) {
        info.notes.push_back(info.is_point_cloud()
                                 ? tr("Shapes without a label, left out of losses and scores: %1.",
                                      grouped(without_label))
                                 : tr("Nodes without a label, left out of losses and scores: %1.",
                                      grouped(without_label)));
    }
    for (std::size_t at = 0; at < raw.splits.size(); at += info.nodes) {
        const auto size = [&](Role role) {
            return std::ssize(nodes_in_role(std::span(raw.splits).subspan(at, info.nodes), role));
        };
        info.splits.push_back({size(Role::Train), size(Role::Valid), size(Role::Test)});
    }
    if (std::ranges::any_of(raw.splits, [](RoleBits bits) { return std::popcount(bits) > 1; })) {
        info.notes.push_back(
            tr("The training, validation and test %1 overlap.", word_for_nodes(raw)));
    }
    arrays.store("labels", raw.label_values,
                 raw.multi_label ? Shape{info.nodes, raw.classes} : Shape{});
    arrays.store("splits", raw.splits, {std::ssize(info.splits), info.nodes});
}

void store_node_names(const RawGraph& raw, ArrayStore& arrays) {
    for (std::size_t node = 0; node < raw.node_names.size(); ++node) {
        if (raw.node_names[node] == to_text(node)) continue;
        const TextArray names(raw.node_names);
        arrays.store("node_names", names.layout, names.data);
        return;
    }
}

}  // namespace

DatasetInfo write_dataset(const std::filesystem::path& folder, RawGraph graph,
                          const ImportRequest& source, const std::string& source_stamp,
                          const Progress& progress, const DatasetCheck& check) {
    if (graph.node_count == 0)
        throw InputError(tr("%1 has no %2.", source.path, word_for_nodes(graph)));
    reject_non_finite_features(graph, source);

    DatasetInfo info;
    info.name = folder.filename();
    info.nodes = graph.node_count;
    info.points = graph.points;
    info.source = source;
    info.source_stamp = source_stamp;
    info.notes = graph.notes;

    AtomicFolder partial(folder);
    ArrayStore arrays(partial.path(), info, progress);
    store_features(graph, arrays, info);
    store_labels_and_splits(graph, arrays, info);
    store_node_names(graph, arrays);
    if (!graph.feature_names.empty()) {
        const TextArray names(graph.feature_names);
        arrays.store("feature_names", names.layout, names.data);
    }
    if (!info.is_point_cloud()) progress.update(tr("Sorting edges"));
    store_edges(graph, source.direction.value_or(graph.usual_direction), arrays, info);
    info.checksum = arrays.checksum();
    if (check) check(info);
    write_manifest(partial.path(), info);
    partial.commit();
    return info;
}

}  // namespace edgewise
