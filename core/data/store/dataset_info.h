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

struct SplitSizes {
    std::int64_t train = 0;
    std::int64_t valid = 0;
    std::int64_t test = 0;

    bool operator==(const SplitSizes&) const = default;
};

/// One quantity that a regression predicts, over all nodes that have it.
struct TargetSummary {
    std::string name;
    double lowest = 0;
    double highest = 0;
    /// Nodes in bins of equal width between those two.
    std::vector<std::int64_t> histogram = {};

    bool operator==(const TargetSummary&) const = default;
};

/// A dataset's manifest: all that can be said of it without opening its arrays.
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

    std::int64_t features = 0;
    bool sparse_features = false;
    bool negative_features = false;
    /// Whether any value is missing, and so stored as NaN.
    bool feature_gaps = false;
    /// By absolute value.
    double largest_feature = 0;
    /// Points per shape, or 0 for a graph. With points, each node is a shape and has no edges, and
    /// its dense features are x, y and z of each point in turn.
    std::int64_t points = 0;
    /// 0, unless this describes a partition directory, whose path is then its name.
    std::int64_t parts = 0;

    std::int32_t classes = 0;
    bool multi_label = false;
    std::vector<std::string> class_names;
    std::vector<std::int64_t> class_sizes;
    /// For regression, in place of classes.
    std::vector<TargetSummary> targets;
    std::vector<SplitSizes> splits;
    DataProfile profile;

    /// The stored arrays, each a file `<name>.npy`.
    std::vector<std::string> arrays;
    std::int64_t bytes = 0;
    /// XXH3-128 of the arrays' names, types, shapes and contents.
    std::string checksum;

    /// Empty for a generated graph.
    ImportRequest source;
    /// Changes when the source does.
    std::string source_stamp;
    std::vector<std::string> notes;

    bool has_labels() const { return outputs() > 0; }
    LabelKind label_kind() const {
        return targets.empty() ? LabelKind::Classes : LabelKind::Quantities;
    }
    /// The form of the labels, without their values.
    Labels label_form() const { return {classes, multi_label, {}, std::ssize(targets)}; }
    /// How many outputs a model of these labels has.
    std::int64_t outputs() const { return classes + std::ssize(targets); }
    std::vector<std::string> target_names() const;
    bool is_point_cloud() const { return points > 0; }
    bool is_heterogeneous() const { return node_types.size() > 1 || edge_types.size() > 1; }
    /// Zeros if there is none.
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

/// A last look at a dataset before it appears. It may add to the manifest, or refuse by throwing.
using DatasetCheck = std::function<void(DatasetInfo&)>;

DatasetInfo read_manifest(const std::filesystem::path& folder);
bool has_manifest(const std::filesystem::path& folder);
void write_manifest(const std::filesystem::path& folder, const DatasetInfo& info);

/// What `data info --json` prints. The split sizes are those of the first split.
nlohmann::json summary_json(const DatasetInfo& info);

}  // namespace edgewise
