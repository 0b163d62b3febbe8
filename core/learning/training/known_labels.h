#pragma once

#include "core/data/store/dataset_info.h"

namespace edgewise {

/// The training labels as a model's outputs would ideally give them: probabilities of 0 and 1, or
/// standardised quantities. Both matrices have a row for each node and a column for each output.
struct KnownLabels {
    KnownLabels(std::int64_t nodes, std::int64_t outputs, const Labels& form);

    /// Adds the rows of `labels` that `roles` marks for training. `nodes` has each row's node, and
    /// `places` the output for each of the labels' classes or targets, or -1. Either may be empty
    /// if they are in order.
    void add(const Labels& labels, std::span<const RoleBits> roles, std::span<const NodeId> nodes,
             std::span<const TargetScale> scales, std::span<const std::int32_t> places = {});

    std::int64_t columns;
    LabelKind kind;
    /// Whether each node has exactly one class.
    bool are_exclusive;
    /// `values` is 0 wherever `is_known` is.
    std::vector<float> values;
    std::vector<float> is_known;
};

}  // namespace edgewise
