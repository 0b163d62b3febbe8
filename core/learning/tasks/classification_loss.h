#pragma once

#include "core/learning/training/loss.h"

namespace edgewise {

struct LossOptions {
    bool multi_label = false;
    /// The share of each label that is spread evenly over all answers.
    double smoothing = 0;
    /// A weight for each class or, if multi-label, a negative and a positive weight for each label.
    /// Empty when all are 1.
    std::vector<float> class_weights = {};
};

/// scikit-learn's "balanced" weights, which give every class, or each label's positives and
/// negatives, the same total weight. `class_sizes` are counts among `nodes` nodes.
std::vector<float> balanced_weights(std::span<const double> class_sizes, double nodes,
                                    bool multi_label);

/// Softmax cross-entropy or, if multi-label, binary cross-entropy. The logits cover this rank's
/// classes, and `labels` has a whole row for each target. A label that is missing, or not a valid
/// class, is ignored. If there are `weights`, each multiplies one target's loss.
Loss classification_loss(const Tensor& logits, std::span<const std::int32_t> labels,
                         const ClassShards& shards, const LossOptions& options, double scale,
                         std::span<const float> weights = {});

/// The same loss as a function for the training loop.
LossFunction classification_loss(LossOptions options);

}  // namespace edgewise
