#pragma once

#include "core/engine/kernels/matrix.h"
#include "core/graph/block.h"

namespace edgewise::kernels {

/// out = activation(x[destinations] · self_weight + (edges · x) · neighbor_weight + bias)
///
/// GraphSAGE has both weights, GCN only the second and an MLP only the first. Weights are
/// inputs × outputs.
struct GraphLinear {
    const Block& block;
    InputRows x;
    ConstMatrix self_weight;
    ConstMatrix neighbor_weight;
    Activation activation;
    Precision precision = Precision::Float32;
};

/// What the forward pass saves for the backward pass. Both are absent without a backward pass.
struct GraphLinearMemo {
    /// edges · x
    StoredRows aggregated;
    ActivationMask passed;
    /// Whether `aggregated` is already filled, so that the forward pass reads no neighbours.
    bool is_aggregated = false;
};

/// Gathers, aggregates, multiplies and activates one small tile at a time, so that no gathered
/// copy of `x` ever exists. Returns the share of the time that went into gathering.
double graph_linear_forward(const GraphLinear& layer, const float* bias,
                            const GraphLinearMemo& memo, Matrix out);

/// A forward pass that never holds the whole output. `gathered` gets only what the next layer
/// reads: for each destination of `next`, its own row (if `gathered` is twice the output's width)
/// and then its neighbours' aggregate.
double graph_linear_forward(const GraphLinear& layer, const float* bias,
                            const GraphLinearMemo& memo, const Block& next, Matrix gathered);

struct GraphLinearGradients {
    /// May be absent, and must be absent unless the block is compact. It may alias the layer's x.
    Matrix x;
    Matrix self_weight;
    Matrix neighbor_weight;
    float* bias = nullptr;
};

/// Of `x`, only the destinations' own rows are read. Sums are taken in an order that depends only
/// on the sizes and the thread count.
void graph_linear_backward(const GraphLinear& layer, const GraphLinearMemo& memo,
                           ConstMatrix out_gradient, const GraphLinearGradients& gradients);

/// The backward pass from the gradient of `gathered`. The output's gradient exists only one tile at
/// a time.
void graph_linear_backward(const GraphLinear& layer, const GraphLinearMemo& memo, const Block& next,
                           ConstMatrix gathered_gradient, const GraphLinearGradients& gradients);

}  // namespace edgewise::kernels
