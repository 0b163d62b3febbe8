#pragma once

#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/fused_attention.h"
#include "core/engine/ops/fused_mixture.h"

// The GPU's kernels for the operators of the same names, which check the arguments. They take
// float32 tensors and blocks on a GPU.
namespace edgewise::ops::on_gpu {

Tensor activate(const Tensor& x, const OptionalTensor& bias, const Activation& activation);
Tensor aggregate(const Adjacency& edges, const Shared<Adjacency>& reversed, const Tensor& x,
                 const AggregateOptions& options = {});

Tensor spread_to_edges(const Shared<Block>& block, End end, const Tensor& x);
Tensor sum_of_edges(const Shared<Block>& block, const Tensor& values);
Tensor max_of_edges(const Block& block, const Tensor& values);
Tensor weighted_sum(const Shared<Block>& block, const Tensor& weights, const Tensor& z);
Tensor edge_dropout_factors(const Block& block, const kernels::EdgeDropout& dropout,
                            const Tensor& like);

Tensor fused_max(const Block& block, const Tensor& projections);
Tensor fused_attention(const Shared<Block>& block, const Tensor& z, const AttentionWeights& weights,
                       const AttentionOptions& options);
Tensor fused_mixture(const Shared<Block>& block, const Tensor& z, const Tensor& pseudo,
                     const MixtureKernels& gaussians, EdgeValues edge_values);

/// Tells LibTorch's dispatcher to use these for tensors on this type of device.
void register_kernels(at::DeviceType device);

}  // namespace edgewise::ops::on_gpu
