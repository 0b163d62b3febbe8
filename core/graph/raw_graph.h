#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/graph/graph.h"
#include "core/graph/graph_types.h"
#include "core/graph/node_pairs.h"

namespace edgewise {

/// The values of the column that a split follows.
struct SplitKeys {
    /// Times, or else a random number for each group.
    bool are_times = false;
    /// Whether there is a value for each of the graph's `pairs`, instead of each node or graph.
    bool are_for_pairs = false;
    /// `no_time` where a row has none.
    std::vector<std::int64_t> values = {};
    /// Writes a time as the files would.
    std::function<std::string(Timestamp)> text_of = {};
};

/// A graph with its node data, as a reader or generator produces it, before it is stored.
struct RawGraph {
    NodeId node_count = 0;
    EdgeList edges;
    /// Whether reverse edges are added by default.
    Direction usual_direction = Direction::Undirected;
    /// Set if the directions and repeats in `edges` say nothing about the graph, as in a generator.
    bool has_arbitrary_listing = false;
    /// Set if the file says that its edges are undirected, whichever end it lists first.
    bool has_arbitrary_directions = false;
    /// The number of edge entries in the source file, if that differs from the length of `edges`.
    std::optional<std::int64_t> stored_edges;
    FeatureArrays features;
    /// If set, this supplies the feature rows, and only the width of `features` is used.
    FeatureStream streamed_features;
    /// Points per shape, or 0 for a graph. With points, each node is a shape and has no edges, and
    /// its dense features are x, y and z of each point in turn.
    std::int64_t points = 0;
    /// Only for a collection of graphs, whose labels and splits have a row for each graph instead
    /// of each node.
    NodeId graph_count = 0;
    std::vector<std::int32_t> graph_of_node;
    std::vector<std::string> graph_names;

    /// Both are empty for a homogeneous graph. Otherwise `edges` is grouped by edge type.
    std::vector<NodeType> node_types;
    std::vector<EdgeType> edge_types;
    /// Models only heed times if the split follows them.
    std::vector<Timestamp> node_times;
    std::vector<Timestamp> edge_times;
    /// Dense, with a row for each of `edges`.
    FeatureArrays edge_features;
    /// Empty if the source has no names.
    std::vector<std::string> edge_feature_names;

    /// Edges as the files list them, if the files say more about them than `edges` can hold: their
    /// labels, their split, or the direction of a fact such as "ann likes bob".
    std::vector<NodePair> pairs;
    /// One for each of `pairs`, or empty.
    std::vector<RoleBits> pair_roles;
    std::vector<NegativePair> negatives;
    /// Only for labelled pairs: each one's own edge features, which no merging changes.
    FeatureArrays pair_features;
    /// Whether the labels and splits have a row for each of `pairs`.
    bool labels_pairs = false;
    /// Whether `pairs` keep their direction even if reverse edges are added by default.
    bool has_directed_pairs = false;

    std::int32_t classes = 0;
    bool multi_label = false;
    std::vector<std::int32_t> label_values;
    /// For regression, instead of the three members above: the targets' names, and a row of values
    /// for each node.
    std::vector<std::string> target_names;
    std::vector<float> target_values;
    /// A label, such as -1 beside 0 and 1, that was read as "no label" but may be a class.
    std::string doubtful_label;
    /// `target_count()` entries for each split. Empty if the source has no split.
    std::vector<RoleBits> splits;
    /// If set, they replace any split.
    std::optional<SplitKeys> split_keys;

    /// The names in the source. Empty if nodes or classes are simply numbered from 0.
    std::vector<std::string> node_names;
    std::vector<std::string> class_names;
    /// One for each node, if a column gives them names besides their IDs.
    std::vector<std::string> display_names;
    /// A column's heading, or `heading=value` for a category. Empty if the source has no names.
    std::vector<std::string> feature_names;
    /// Import decisions and warnings to show to the user.
    std::vector<std::string> notes;

    Labels labels() const {
        return {classes, multi_label, label_values, std::ssize(target_names), target_values};
    }
    /// Copies the classes or the targets' names, but no values.
    void copy_label_form(const RawGraph& from) {
        classes = from.classes;
        multi_label = from.multi_label;
        class_names = from.class_names;
        target_names = from.target_names;
        doubtful_label = from.doubtful_label;
    }
    /// Replaces the labels and splits by those of another graph, whose nodes stand for the targets.
    void take_labels_and_splits(RawGraph targets) {
        copy_label_form(targets);
        label_values = std::move(targets.label_values);
        target_values = std::move(targets.target_values);
        splits = std::move(targets.splits);
        split_keys = std::move(targets.split_keys);
    }
    TargetKind target_kind() const {
        if (labels_pairs) return TargetKind::Edges;
        if (graph_count > 0) return TargetKind::Graphs;
        return points > 0 ? TargetKind::PointClouds : TargetKind::Nodes;
    }
    /// How many rows the labels and each split have.
    NodeId target_count() const {
        if (labels_pairs) return NodeId(pairs.size());
        return graph_count > 0 ? graph_count : node_count;
    }
    bool has_labels() const { return classes > 0 || !target_names.empty(); }
};

}  // namespace edgewise
