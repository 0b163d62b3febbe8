#pragma once

#include <variant>

#include "core/engine/kernels/attention.h"

// The operations that layers run on a GPU. All views are of GPU memory, with contiguous rows.
namespace edgewise::gpu {

/// out[v] = row_scale[v] · Σ weight[e] · head_weights[p, h] · x[u, h] over v's edges e = u→v,
/// where p is positions[e], or else e. Any factor may be absent.
struct EdgeSum {
    AdjacencyView edges;
    ConstMatrix x;
    Matrix out;
    std::span<const EdgeId> positions = {};
    ConstMatrix head_weights = {};
    /// Whether x has a row for each edge, so that x[p] stands for x[u].
    bool x_is_by_edge = false;
};

/// out[e] = x[u] or x[v], for each edge e = u→v.
struct EdgeSpread {
    AdjacencyView edges;
    ConstMatrix x;
    Matrix out;
    bool from_sources = false;
};

/// out[e, h] = of_sources[u, h] · of_destinations[v, h], for each edge e = u→v and head h.
struct EdgeDots {
    AdjacencyView edges;
    ConstMatrix of_sources;
    ConstMatrix of_destinations;
    Matrix out;
};

/// The GPU form of `kernels::maximum`. `winners` is the argmax: a row of x, or -1.
struct EdgeMaximum {
    AdjacencyView edges;
    ConstMatrix x;
    ConstMatrix addend;
    Matrix out;
    MatrixView<std::int32_t> winners;
    bool x_is_by_edge = false;
};

/// The results must start as zeros. `of_addend` may be absent.
struct EdgeMaximumBackward {
    MatrixView<std::int32_t> winners;
    ConstMatrix gradient;
    Matrix of_x;
    Matrix of_addend;
};

/// out = activation(x + bias). The bias may be null.
struct Activate {
    Activation activation;
    ConstMatrix x;
    const float* bias = nullptr;
    Matrix out;
};

/// Only ReLU needs `out`.
struct ActivateBackward {
    Activation activation;
    ConstMatrix out;
    ConstMatrix gradient;
    Matrix result;
};

/// A compact block.
struct BlockView {
    AdjacencyView edges;
    AdjacencyView reversed;
    BlockLists lists;
};

/// The GPU form of `kernels::edge_dropout_factors`.
struct EdgeDropoutFactors {
    BlockView block;
    kernels::EdgeDropout dropout;
    Matrix factors;
};

/// GAT's Σ α · z[u], where α is the softmax of LeakyReLU(source_scores[u] + destination_scores[v]).
struct Attention {
    BlockView block;
    kernels::EdgeDropout dropout;
    ConstMatrix z;
    /// These have a column for each head.
    ConstMatrix source_scores;
    ConstMatrix destination_scores;
    /// For each destination and head: the softmax's largest score and its sum of exponentials.
    Matrix statistics;
    /// Edges × heads. If they are absent, the backward pass computes them again.
    Matrix stashed_scores;
    Matrix stashed_attention;
    Matrix out;
};

struct AttentionBackward {
    Attention layer;
    ConstMatrix gradient;
    Matrix of_z;
    Matrix of_source_scores;
    Matrix of_destination_scores;
};

/// The GPU form of `kernels::GaussianMixture`.
struct Mixture {
    BlockView block;
    ConstMatrix z;
    ConstMatrix pseudo;
    ConstMatrix means;
    ConstMatrix inverse_widths;
    Matrix stashed_weights;
    Matrix out;
};

/// `of_pseudo` may be absent.
struct MixtureBackward {
    Mixture layer;
    ConstMatrix gradient;
    Matrix of_z;
    Matrix of_pseudo;
    Matrix of_means;
    Matrix of_inverse_widths;
};

using Task = std::variant<EdgeSum, EdgeSpread, EdgeDots, EdgeMaximum, EdgeMaximumBackward, Activate,
                          ActivateBackward, EdgeDropoutFactors, Attention, AttentionBackward,
                          Mixture, MixtureBackward>;

}  // namespace edgewise::gpu
