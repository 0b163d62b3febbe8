#pragma once

#include "core/graph/node_data.h"
#include "core/ops/tensors.h"

namespace edgewise {

/// Softmax cross-entropy or, if multi-label, binary cross-entropy, summed over the targets and
/// labels. A sum is the same however ranks share the targets. `smoothing` is the share of each
/// label that is spread evenly over all answers.
Tensor summed_loss(const Tensor& logits, std::span<const NodeId> targets, const Labels& labels,
                   double smoothing = 0);

}  // namespace edgewise
