#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/base/half.h"
#include "core/graph/graph.h"

// Views of what a dataset knows about each node.
namespace edgewise {

/// One row a node: dense and row-major, or compressed by row with ascending columns.
struct Features {
    std::int64_t width = 0;
    std::span<const float> values;
    /// These two are empty when dense.
    std::span<const std::int64_t> offsets;
    std::span<const std::int32_t> columns;

    /// If set, these are the dense rows, and `values` is empty. The methods for a node need
    /// `values`.
    std::span<const Half> halves = {};

    bool is_sparse() const { return !offsets.empty(); }
    /// A dense matrix must have a width.
    std::int64_t rows() const {
        return is_sparse() ? std::ssize(offsets) - 1
                           : std::ssize(values) / width + std::ssize(halves) / width;
    }
    /// The values stored for a node: all of them when dense, else those that are not zero.
    std::span<const float> stored_row(NodeId node) const {
        if (!is_sparse()) return values.subspan(node * width, width);
        return values.subspan(offsets[node], offsets[node + 1] - offsets[node]);
    }
    /// Their columns, which only a sparse matrix has.
    std::span<const std::int32_t> stored_columns(NodeId node) const {
        return columns.subspan(offsets[node], offsets[node + 1] - offsets[node]);
    }
    /// Writes all `width` values of a node.
    void copy_row(NodeId node, float* row) const;
};

/// Owns the arrays that Features views.
struct FeatureArrays {
    std::int64_t width = 0;
    std::vector<float> values;
    std::vector<std::int64_t> offsets;
    std::vector<std::int32_t> columns;

    Features view() const { return {width, values, offsets, columns}; }
    /// From another matrix of the same form. If that is sparse, `offsets` must already start at 0.
    void append_row(const Features& from, NodeId node);
};

/// Passes a matrix to a visitor a few rows at a time, from the first to the last. Each call starts
/// afresh.
using FeatureVisitor = std::function<void(const Features& rows)>;
using FeatureStream = std::function<void(const FeatureVisitor&)>;

enum class LabelKind : std::uint8_t { Classes, Quantities };

inline constexpr std::int32_t unlabelled = -1;

/// A row for each node, in one of three forms:
///
/// | Form | Row | Without a label |
/// |---|---|---|
/// | Single-label | One class | `unlabelled` |
/// | Multi-label | A zero or one for each of `classes` | `unlabelled` comes first |
/// | Quantities | A number for each of `targets`, with NaN for a gap | All are NaN |
struct Labels {
    std::int32_t classes = 0;
    bool multi_label = false;
    std::span<const std::int32_t> values;
    std::int64_t targets = 0;
    std::span<const float> quantities = {};

    std::int64_t row_width() const {
        if (targets > 0) return targets;
        return multi_label ? classes : 1;
    }
    /// For classes.
    std::span<const std::int32_t> of(NodeId node) const {
        return values.subspan(node * row_width(), row_width());
    }
    std::span<const float> quantities_of(NodeId node) const {
        return quantities.subspan(node * targets, targets);
    }
    /// All rows as bytes, for code that moves labels without reading them.
    std::span<const std::byte> bytes() const {
        return targets > 0 ? std::as_bytes(quantities) : std::as_bytes(values);
    }
    std::int64_t row_bytes() const { return 4 * row_width(); }
    bool has_label(NodeId node) const {
        if (targets > 0)
            return !std::ranges::all_of(quantities_of(node),
                                        [](float value) { return std::isnan(value); });
        return !values.empty() && of(node)[0] != unlabelled;
    }
};

/// The mean and standard deviation of one target among the training nodes.
struct TargetScale {
    double mean = 0;
    double deviation = 1;

    double standardised(double value) const { return (value - mean) / deviation; }
    double in_own_unit(double standardised) const { return mean + deviation * standardised; }
    bool operator==(const TargetScale&) const = default;
};

/// A split stores one byte a node, with a bit for each role that the node has.
enum class Role : std::uint8_t { Train = 1, Valid = 2, Test = 4 };
using RoleBits = std::uint8_t;

constexpr RoleBits bit_of(Role role) {
    return static_cast<RoleBits>(role);
}

std::vector<NodeId> nodes_in_role(std::span<const RoleBits> split, Role role);

/// A seeded 60/20/20 split of the labelled nodes, stratified by class. A multi-label node counts
/// under its rarest label.
std::vector<RoleBits> stratified_split(const Labels& labels, NodeId node_count, std::int64_t seed);

/// A split of the labelled nodes in which each node's part follows from the random bits that
/// `bits_of` gives for its ID, so that it keeps that part when others are added or reordered. The
/// chances are 60/20/20. As few nodes as possible are then moved, so that every class is trained
/// on, and one of five nodes or more is also validated and tested.
std::vector<RoleBits> split_by_ids(const Labels& labels, NodeId node_count,
                                   const std::function<std::uint64_t(NodeId)>& bits_of);

/// The classes, in ascending order, that some node has but no training node of this one split.
std::vector<std::int32_t> classes_without_training_nodes(const Labels& labels,
                                                         std::span<const RoleBits> split);

}  // namespace edgewise
