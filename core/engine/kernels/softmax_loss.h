#pragma once

#include "core/engine/kernels/matrix.h"

namespace edgewise::kernels {

/// Cross-entropy, with a row of logits and a label for each target.
struct SoftmaxLoss {
    ConstMatrix logits;
    /// A label that is not a valid class adds nothing to the loss.
    std::span<const std::int32_t> labels;
    /// A weight for each target, or empty if all are 1.
    std::span<const float> weights;
    /// The share of each label that is spread evenly over all classes.
    double smoothing = 0;
};

/// Returns the loss summed over the targets, and sets `gradient` to the gradient of `scale` times
/// that sum.
double softmax_loss(const SoftmaxLoss& loss, double scale, Matrix gradient);

}  // namespace edgewise::kernels
