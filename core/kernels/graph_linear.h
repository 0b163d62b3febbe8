#pragma once

#include "core/kernels/matrix.h"
#include "core/sampling/block.h"

namespace edgewise::kernels {

/// out = activation(x[destinations] · self_weight + (edges · x) · neighbor_weight + bias)
///
/// GraphSAGE has both weights, GCN only the second and an MLP only the first. Weights are
/// inputs × outputs.
struct GraphLinear {
    const Block& block;
    ConstMatrix x;
    ConstMatrix self_weight;
    ConstMatrix neighbor_weight;
    Activation activation;
};

/// Gathers, aggregates, multiplies and activates one small tile at a time, so that no gathered
/// copy of `x` ever exists. `aggregated`, unless absent, keeps `edges · x` for the backward pass.
/// Returns the share of the time that went into gathering.
double graph_linear_forward(const GraphLinear& layer, const float* bias, Matrix aggregated,
                            Matrix out);

struct GraphLinearGradients {
    /// May be absent, and must be unless the block is compact.
    Matrix x;
    Matrix self_weight;
    Matrix neighbor_weight;
    float* bias = nullptr;
};

/// Sums are taken in an order that depends only on the sizes and the thread count.
void graph_linear_backward(const GraphLinear& layer, ConstMatrix aggregated, ConstMatrix out,
                           ConstMatrix out_gradient, const GraphLinearGradients& gradients);

}  // namespace edgewise::kernels
