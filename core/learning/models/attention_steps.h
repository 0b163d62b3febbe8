#pragma once

#include "core/learning/models/layer.h"

// Steps that the attention layers share.
namespace edgewise {

/// The attention weights for these scores, each with a row for every edge: their softmax over each
/// node's edges, and then this step's attention dropout.
Tensor attention_weights(const Shared<Block>& block, const Tensor& scores, const LayerInput& input,
                         const LayerSpec& spec);

/// For each destination and head, the sum of its edges' `values` times their attention weights.
Tensor attended_sum(const Shared<Block>& block, const Tensor& attention, const Tensor& values);

}  // namespace edgewise
