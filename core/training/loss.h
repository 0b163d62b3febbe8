#pragma once

#include "core/graph/node_data.h"
#include "core/ops/tensors.h"

namespace edgewise {

/// Softmax cross-entropy or, if multi-label, binary cross-entropy, summed over the targets and
/// labels. A sum is the same however ranks share the targets.
Tensor summed_loss(const Tensor& logits, std::span<const NodeId> targets, const Labels& labels);

}  // namespace edgewise
