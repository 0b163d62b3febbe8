#pragma once

#include "core/engine/kernels/matrix.h"
#include "core/graph/block.h"

namespace edgewise::kernels {

/// Attention dropout, for each head of each edge. The mask depends on the key, the destination's ID
/// and the edge's position among that node's edges.
struct EdgeDropout {
    float rate = 0;
    RandomKey key = {};
};

/// For each of the block's edges and each head: 0 if it is dropped, and otherwise 1 / (1 - rate).
void edge_dropout_factors(const Block& block, const EdgeDropout& dropout, Matrix factors);

/// GAT on projected rows z. For each head, out[v] = activation(bias + Σ α · z[u]) over v's edges
/// u→v, where α is the softmax of LeakyReLU(z[u] · source_vector + z[v] · destination_vector).
struct Attention {
    /// Must be compact.
    const Block& block;
    ConstMatrix z;
    /// A row for each head.
    ConstMatrix source_vectors;
    ConstMatrix destination_vectors;
    const float* bias = nullptr;
    EdgeDropout dropout;
    Activation activation;
};

/// What the forward pass keeps for the backward pass.
struct AttentionMemo {
    /// A row for each source and each destination, in a layout private to the kernels.
    Matrix sources;
    Matrix destinations;
    /// The derivative of Σ α · z[u] with respect to the destination's score. It is summed while the
    /// rows of z are in cache, which saves the backward pass a sweep. Absent without a backward
    /// pass.
    Matrix derivatives;
    /// Edges × heads. If they are absent, the backward pass computes them again.
    Matrix scores;
    Matrix attention;

    static std::int64_t source_width(std::int64_t heads);
    static std::int64_t destination_width(std::int64_t heads);
};

void attention_forward(const Attention& layer, const AttentionMemo& memo, Matrix out,
                       ActivationMask passed);

struct AttentionGradients {
    /// May alias the memo's `derivatives`.
    Matrix z;
    Matrix source_vectors;
    Matrix destination_vectors;
    float* bias = nullptr;
};

/// `gradient` is the gradient before the activation. This is one sweep over the reversed edges, so
/// every sum belongs to one row: it needs no atomics, and stores nothing for an edge.
void attention_backward(const Attention& layer, const AttentionMemo& memo, ConstMatrix out,
                        ConstMatrix gradient, const AttentionGradients& gradients);

}  // namespace edgewise::kernels
