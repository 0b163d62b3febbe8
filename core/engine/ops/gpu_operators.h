#pragma once

#include "core/engine/device/gpu_tasks.h"
#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/edge_messages.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/fused_attention.h"
#include "core/engine/ops/fused_mixture.h"
#include "core/engine/ops/graph_linear.h"

// The GPU's kernels for the operators of the same names, which check the arguments. They take
// tensors and blocks on a GPU, and none of them waits for it.
namespace edgewise::ops::on_gpu {

Tensor activate(const Tensor& x, const OptionalTensor& bias, const Activation& activation);
Tensor aggregate(const Adjacency& edges, const Shared<Adjacency>& reversed, const Tensor& x,
                 const AggregateOptions& options = {});
/// x · weight, with the weight's columns cut into planes whose products are stacked.
Tensor linear_planes(const Tensor& x, const Tensor& weight, std::int64_t planes,
                     Precision precision);
Tensor graph_linear(const Shared<Block>& block, const Tensor& x, const LinearWeights& weights,
                    const Activation& activation, const GraphLinearOptions& options);

Tensor spread_to_edges(const Shared<Block>& block, End end, const Tensor& x);
Tensor sum_of_edges(const Shared<Block>& block, const Tensor& values);
Tensor max_of_edges(const Block& block, const Tensor& values);
Tensor weighted_sum(const Shared<Block>& block, const Tensor& weights, const Tensor& z);
Tensor edge_dropout_factors(const Block& block, const kernels::EdgeDropout& dropout,
                            const Tensor& like);
Tensor max_of_sources(const Block& block, const Tensor& x);
Tensor edge_dots(const Shared<Block>& block, const Tensor& of_sources,
                 const Tensor& of_destinations, std::int64_t heads);

/// The three `MessageKernels`, which autograd does not follow.
Tensor message_scores(const Block& block, const Messages& messages, const Tensor& vectors);
Tensor message_sums(const Block& block, const Messages& messages, const Tensor& factors);
std::array<Tensor, 3> message_gradients(const Block& block, const Messages& messages,
                                        const Tensor& factors, const Tensor& rows);

Tensor fused_max(const Block& block, const Tensor& projections);
Tensor fused_attention(const Shared<Block>& block, const Tensor& z, const AttentionWeights& weights,
                       const AttentionOptions& options);
Tensor fused_mixture(const Shared<Block>& block, const Tensor& z, const Tensor& pseudo,
                     const MixtureKernels& gaussians, EdgeValues edge_values);

/// `gpu::CopyRows`, without a gradient. The lists must be on the GPU.
void copy_rows(const Tensor& x, const Tensor& out, std::span<const std::int32_t> from_rows = {},
               std::span<const std::int32_t> to_rows = {});

/// The tensors are on the host: see `gpu::Loss`. For softmax, `truth` has the classes.
struct LossTargets {
    gpu::LossKind kind;
    Tensor truth;
    Tensor weights = {};
    float smoothing = 0;
};

/// The summed loss, which stays on the GPU, and the gradient of `scale` times that sum.
std::pair<Tensor, Tensor> fused_loss(const Tensor& outputs, const LossTargets& targets,
                                     double scale);

/// Tells LibTorch's dispatcher to use these for tensors on this type of device.
void register_kernels(at::DeviceType device);

}  // namespace edgewise::ops::on_gpu
