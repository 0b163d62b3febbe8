#pragma once

#include "core/engine/kernels/attention.h"
#include "core/engine/ops/tensors.h"

namespace edgewise::ops {

struct AttentionWeights {
    /// These two are heads × the width of a head.
    Tensor source;
    Tensor destination;
    Tensor bias;
};

struct AttentionOptions {
    kernels::EdgeDropout dropout;
    Activation activation;
    EdgeValues edge_values = EdgeValues::Recomputed;
};

/// `kernels::Attention` with its gradients. The backward pass can only run once.
Tensor fused_attention(const Shared<Block>& block, const Tensor& z, const AttentionWeights& weights,
                       const AttentionOptions& options);

}  // namespace edgewise::ops
