#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/base/half.h"
#include "core/graph/graph.h"

// Node features, labels and splits.
namespace edgewise {

/// A view of a feature matrix with one row per node: dense row-major, or CSR with ascending
/// columns.
struct Features {
    std::int64_t width = 0;
    std::span<const float> values;
    /// These two are empty when dense.
    std::span<const std::int64_t> offsets;
    std::span<const std::int32_t> columns;

    /// One of these may hold the dense rows in 16 bits. `values` is then empty, and the per-node
    /// methods below must not be called.
    std::span<const Half> halves = {};
    std::span<const Bfloat> bfloats = {};

    bool is_sparse() const { return !offsets.empty(); }
    /// `width` must not be zero if the matrix is dense.
    std::int64_t rows() const {
        return is_sparse()
                   ? std::ssize(offsets) - 1
                   : (std::ssize(values) + std::ssize(halves) + std::ssize(bfloats)) / width;
    }
    /// The values stored for a node: all of them if dense, or the non-zero ones if sparse.
    std::span<const float> stored_row(NodeId node) const {
        if (!is_sparse()) return values.subspan(node * width, width);
        return values.subspan(offsets[node], offsets[node + 1] - offsets[node]);
    }
    /// The columns of `stored_row`. Only for a sparse matrix.
    std::span<const std::int32_t> stored_columns(NodeId node) const {
        return columns.subspan(offsets[node], offsets[node + 1] - offsets[node]);
    }
    /// Writes all `width` values of a node.
    void copy_row(NodeId node, float* row) const;
    float value_at(NodeId node, std::int64_t column) const;
};

/// Owns the arrays that Features views.
struct FeatureArrays {
    std::int64_t width = 0;
    std::vector<float> values;
    std::vector<std::int64_t> offsets;
    std::vector<std::int32_t> columns;

    Features view() const { return {width, values, offsets, columns}; }
    /// Both matrices must be dense, or both sparse. If sparse, `offsets` must already start with 0.
    void append_row(const Features& from, NodeId node);
};

/// A FeatureStream passes a matrix to a visitor in order, a few rows at a time. Each call of the
/// stream starts again at the first row.
using FeatureVisitor = std::function<void(const Features& rows)>;
using FeatureStream = std::function<void(const FeatureVisitor&)>;

enum class LabelKind : std::uint8_t { Classes, Quantities };

/// What a task makes a prediction for. Links need no labels: any graph has them.
enum class TargetKind : std::uint8_t { Nodes, PointClouds, Graphs, Edges, Links };

constexpr bool is_pair_of_nodes(TargetKind kind) {
    return kind == TargetKind::Edges || kind == TargetKind::Links;
}

inline constexpr std::int32_t unlabelled = -1;

/// A row for each node, in one of three forms:
///
/// | Form | Row | Without a label |
/// |---|---|---|
/// | Single-label | One class | `unlabelled` |
/// | Multi-label | 0, 1 or `unlabelled` for each of `classes` | All are `unlabelled` |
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
    /// The node's row of class labels. Not for regression.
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
        return !values.empty() &&
               std::ranges::any_of(of(node), [](auto label) { return label != unlabelled; });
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

/// A split stores one byte per node, with a bit for each of the train, validation and test sets.
enum class Role : std::uint8_t { Train = 1, Valid = 2, Test = 4 };
using RoleBits = std::uint8_t;

constexpr RoleBits bit_of(Role role) {
    return static_cast<RoleBits>(role);
}

std::vector<NodeId> nodes_in_role(std::span<const RoleBits> split, Role role);

/// "train", "valid" or "test". Empty for a target that has no role.
std::string_view role_name(RoleBits roles);

/// At most `most` of the items, in ascending order. A hash chooses them, so they are always the
/// same.
std::vector<NodeId> sample_of(std::vector<NodeId> items, std::int64_t most);

/// The training targets on which the training score is measured. They are few enough to add little
/// to an evaluation.
std::vector<NodeId> scored_training_targets(std::span<const RoleBits> split);

struct SplitShares {
    double train = 0.6;
    double valid = 0.2;

    double test() const { return 1 - train - valid; }
    bool operator==(const SplitShares&) const = default;
};
inline constexpr SplitShares shares_of_edges{0.85, 0.05};

/// Rounded down.
constexpr std::int64_t share_of_count(std::int64_t count, double share) {
    constexpr double rounding_error = 1e-6;
    return std::int64_t(double(count) * share + rounding_error);
}

/// A seeded 60/20/20 split of the labelled nodes, stratified by class. A multi-label node counts
/// under its rarest label.
std::vector<RoleBits> stratified_split(const Labels& labels, NodeId node_count, std::int64_t seed);

/// A split of the labelled nodes that stays stable when nodes are added or reordered. A node's set
/// is drawn from `bits_of`, a hash of its ID, with the shares as probabilities. Then as few nodes
/// as possible are moved so that every class has a training node, and every class of five or more
/// nodes also has a validation node and a test node.
std::vector<RoleBits> split_by_ids(const Labels& labels, NodeId node_count,
                                   const std::function<std::uint64_t(NodeId)>& bits_of,
                                   SplitShares shares = {});

/// The splits of a stratified cross-validation, one after the other. Each labelled node is a test
/// node in exactly one of them, and a tenth of the others are validation nodes. `bits_of` is as for
/// `split_by_ids`.
std::vector<RoleBits> folds_by_ids(const Labels& labels, NodeId node_count, std::int64_t folds,
                                   const std::function<std::uint64_t(NodeId)>& bits_of);

/// The classes, in ascending order, that occur among the nodes but not in this split's training
/// set.
std::vector<std::int32_t> classes_without_training_nodes(const Labels& labels,
                                                         std::span<const RoleBits> split);

}  // namespace edgewise
