#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/graph/graph.h"
#include "core/graph/graph_types.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// A graph with its node data as a reader or generator hands it over, before it is stored.
struct RawGraph {
    NodeId node_count = 0;
    EdgeList edges;
    /// What is done to the edges unless the user says otherwise.
    Direction usual_direction = Direction::Undirected;
    /// Edge entries in the source, where that is not the length of `edges`.
    std::optional<std::int64_t> stored_edges;
    FeatureArrays features;
    /// If set, it supplies the rows, and `features` only their width.
    FeatureStream streamed_features;
    /// Points per shape, or 0 for a graph. With points, each node is a shape and has no edges, and
    /// its dense features are x, y and z of each point in turn.
    std::int64_t points = 0;

    /// Both are empty for a plain graph. Otherwise `edges` lists one type after another.
    std::vector<NodeType> node_types;
    std::vector<EdgeType> edge_types;
    /// No model reads these three. They go into exports and partitions.
    std::vector<std::int64_t> node_times;
    std::vector<std::int64_t> edge_times;
    /// Dense, with a row for each of `edges`.
    FeatureArrays edge_features;

    std::int32_t classes = 0;
    bool multi_label = false;
    std::vector<std::int32_t> label_values;
    /// For regression, in place of the three above: a name for each target, and a row for each
    /// node.
    std::vector<std::string> target_names;
    std::vector<float> target_values;
    /// A label, such as -1 beside 0 and 1, that was read as "no label" but may be a class.
    std::string doubtful_label;
    /// `node_count` entries for each split. Empty if the source has none.
    std::vector<RoleBits> splits;

    /// The user's own names. Empty where they are just the numbers from zero.
    std::vector<std::string> node_names;
    std::vector<std::string> class_names;
    /// A column's heading, or `heading=value` for a category. Empty where the source has none.
    std::vector<std::string> feature_names;
    /// Decisions and oddities that the user should hear of.
    std::vector<std::string> notes;

    Labels labels() const {
        return {classes, multi_label, label_values, std::ssize(target_names), target_values};
    }
    bool has_labels() const { return classes > 0 || !target_names.empty(); }
};

}  // namespace edgewise
