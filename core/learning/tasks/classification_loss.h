#pragma once

#include "core/learning/training/loss.h"

namespace edgewise {

struct LossOptions {
    bool multi_label = false;
    /// The share of each label that is spread evenly over all answers.
    double smoothing = 0;
    /// Empty when all are 1. By class or, if multi-label, a label's weights for no and for yes.
    std::vector<float> class_weights = {};
};

/// scikit-learn's "balanced" weights, with which each class, or each label's yes and no, weighs
/// the same in all. `class_sizes` count among so many `nodes`.
std::vector<float> balanced_weights(std::span<const double> class_sizes, double nodes,
                                    bool multi_label);

/// Softmax cross-entropy or, if multi-label, binary cross-entropy. The logits are those of this
/// rank's classes, and `labels` has a whole row for each target. A single label that is no class
/// costs nothing. If there are `weights`, each multiplies one target's loss.
Loss classification_loss(const Tensor& logits, std::span<const std::int32_t> labels,
                         const ClassShards& shards, const LossOptions& options, double scale,
                         std::span<const float> weights = {});

/// The same, as the training loop calls it.
LossFunction classification_loss(LossOptions options);

}  // namespace edgewise
