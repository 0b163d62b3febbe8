#pragma once

#include "core/kernels/attention.h"
#include "core/ops/tensors.h"

namespace edgewise::ops {

/// Heads × the width of a head.
struct AttentionVectors {
    Tensor source;
    Tensor destination;
};

/// `kernels::Attention` with its gradients. The block must outlive the backward pass.
Tensor fused_attention(const Block& block, const Tensor& z, const AttentionVectors& vectors,
                       const kernels::EdgeDropout& dropout, EdgeValues edge_values);

}  // namespace edgewise::ops
