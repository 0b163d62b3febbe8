#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "core/data/store/data_profile.h"
#include "core/data/store/import_request.h"
#include "core/graph/graph_types.h"
#include "core/graph/node_data.h"
#include "core/graph/statistics.h"

namespace edgewise {

/// The folder, inside a dataset's, that holds its graphs without held-out edges.
inline constexpr const char* training_graphs = "training-graphs";

struct SplitSizes {
    std::int64_t train = 0;
    std::int64_t valid = 0;
    std::int64_t test = 0;

    bool operator==(const SplitSizes&) const = default;
};

/// The range and histogram of one regression target, over all nodes that have a value.
struct TargetSummary {
    std::string name;
    double lowest = 0;
    double highest = 0;
    /// Node counts in equal-width bins from `lowest` to `highest`.
    std::vector<std::int64_t> histogram = {};

    bool operator==(const TargetSummary&) const = default;
};

/// The pairs of nodes that a dataset lists. See RawGraph.
struct PairInfo {
    std::int64_t count = 0;
    /// Whether the labels and splits have a row for each pair.
    bool are_labelled = false;
    /// Whether each has its own row of edge features.
    bool has_features = false;
    /// Whether a link from u to v differs from one from v to u.
    bool are_directed = false;
    /// All zeros unless the files split the edges.
    SplitSizes given_split;
    std::int64_t negatives = 0;

    /// The rest is only set for a training graph. `predicted` lists the relations whose links are
    /// the targets, and `groups` are the whole graph's `relation_groups`.
    std::vector<TypeId> predicted;
    std::vector<TypeId> groups;
    bool has_given_negatives = false;

    bool has_given_split() const { return given_split.valid + given_split.test > 0; }
    bool is_symmetric(const EdgeType& type) const {
        return !are_directed && type.source == type.destination;
    }
    bool operator==(const PairInfo&) const = default;
};

/// What a dataset's edges carry, besides their types' features and times.
struct EdgeFacts {
    bool has_weights = false;
    bool has_negative_weights = false;
    /// Whether the graph has added reverses, and remembers which edges those are.
    bool has_directions = false;
    /// Whether the split follows times, so that a target sees only the edges up to its own.
    bool follows_time = false;
    /// If so, the time of the latest training target.
    Timestamp last_training_time = end_of_time;

    bool operator==(const EdgeFacts&) const = default;
};

/// A dataset's manifest: everything that is known about it without opening its arrays.
struct DatasetInfo {
    std::string name;
    std::int64_t nodes = 0;
    std::int64_t edges = 0;
    /// Edge entries in the source, before any were added or merged.
    std::int64_t stored_edges = 0;
    std::vector<NodeType> node_types;
    std::vector<EdgeType> edge_types;
    /// Whether reverse edges were added and duplicates merged.
    bool undirected = false;
    std::int64_t duplicate_edges = 0;
    GraphStatistics statistics;
    EdgeFacts edge_facts;

    std::int64_t features = 0;
    bool sparse_features = false;
    bool negative_features = false;
    /// Whether any value is missing, and so stored as NaN.
    bool feature_gaps = false;
    /// The largest absolute feature value.
    double largest_feature = 0;
    /// Points per shape, or 0 for a graph. With points, each node is a shape and has no edges, and
    /// its dense features are x, y and z of each point in turn.
    std::int64_t points = 0;
    /// The number of graphs in a collection, and otherwise 0. `nodes` and `edges` count all of
    /// them.
    std::int64_t graphs = 0;
    /// The number of parts if this describes a partition directory, and otherwise 0. A partition
    /// directory's `name` is its path.
    std::int64_t parts = 0;
    PairInfo pairs;

    std::int32_t classes = 0;
    bool multi_label = false;
    std::vector<std::string> class_names;
    std::vector<std::int64_t> class_sizes;
    /// For regression, in place of classes.
    std::vector<TargetSummary> targets;
    std::vector<SplitSizes> splits;
    /// If there are no labels: the first few columns of the nodes that could be labels.
    std::vector<std::string> possible_labels;
    DataProfile profile;

    /// The stored arrays, each a file `<name>.npy`. A name may be a relative path.
    std::vector<std::string> arrays;
    std::int64_t bytes = 0;
    /// XXH3-128 of the arrays' names, types, shapes and contents.
    std::string checksum;

    /// Empty for a generated graph.
    ImportRequest source;
    /// Changes when the source files change.
    std::string source_stamp;
    std::vector<std::string> notes;

    bool has_labels() const { return classes > 0 || !targets.empty(); }
    bool has_node_labels() const { return has_labels() && target_kind() == TargetKind::Nodes; }
    LabelKind label_kind() const {
        return targets.empty() ? LabelKind::Classes : LabelKind::Quantities;
    }
    /// A Labels with the dataset's classes or targets, but no values.
    Labels label_form() const { return {classes, multi_label, {}, std::ssize(targets)}; }
    /// The number of outputs that a model needs for these labels.
    std::int64_t outputs() const {
        return target_kind() == TargetKind::Links ? 1 : classes + std::ssize(targets);
    }
    std::vector<std::string> target_names() const;
    bool is_point_cloud() const { return points > 0; }
    bool is_collection() const { return graphs > 0; }
    TargetKind target_kind() const {
        if (!pairs.predicted.empty()) return TargetKind::Links;
        if (pairs.are_labelled) return TargetKind::Edges;
        if (is_collection()) return TargetKind::Graphs;
        return is_point_cloud() ? TargetKind::PointClouds : TargetKind::Nodes;
    }
    /// How many rows the labels and each split have.
    std::int64_t target_count() const {
        if (is_pair_of_nodes(target_kind())) return pairs.count;
        return is_collection() ? graphs : nodes;
    }
    /// Whether link prediction is the task to assume: there are edges, and no column of the nodes
    /// is or could be a label.
    bool is_only_for_links() const {
        return !has_labels() && possible_labels.empty() && edges > 0 && !is_collection();
    }
    bool is_heterogeneous() const { return node_types.size() > 1 || edge_types.size() > 1; }
    /// All zeros if the dataset has no split.
    SplitSizes first_split() const { return splits.empty() ? SplitSizes{} : splits.front(); }
    /// The width of the widest edge type's features.
    std::int64_t edge_features() const;
    /// The type whose nodes have labels.
    std::size_t labelled_type() const;
    std::string class_name(std::size_t label) const {
        return class_names.empty() ? std::to_string(label) : class_names[label];
    }
    bool operator==(const DatasetInfo&) const = default;
};

void to_json(nlohmann::json& json, const TargetScale& object);
void from_json(const nlohmann::json& json, TargetScale& object);
void to_json(nlohmann::json& json, const NodeType& object);
void from_json(const nlohmann::json& json, NodeType& object);
void to_json(nlohmann::json& json, const EdgeType& object);
void from_json(const nlohmann::json& json, EdgeType& object);

/// Called just before a new dataset is committed. It may amend the manifest, or throw to reject it.
using DatasetCheck = std::function<void(DatasetInfo&)>;

DatasetInfo read_manifest(const std::filesystem::path& folder);
bool has_manifest(const std::filesystem::path& folder);
void write_manifest(const std::filesystem::path& folder, const DatasetInfo& info);

/// What `data info --json` prints. The split sizes are those of the first split.
nlohmann::json summary_json(const DatasetInfo& info);

}  // namespace edgewise
