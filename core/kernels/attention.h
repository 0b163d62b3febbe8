#pragma once

#include "core/kernels/matrix.h"
#include "core/sampling/block.h"

namespace edgewise::kernels {

/// Drops single heads of single edges. The choice follows from the key, the destination's ID and
/// the edge's place among that node's.
struct EdgeDropout {
    float rate = 0;
    RandomKey key = {};
};

/// For each of the block's edges and each head: 0 if it is dropped, and otherwise 1 / (1 - rate).
void edge_dropout_factors(const Block& block, const EdgeDropout& dropout, Matrix factors);

/// GAT on projected rows z. For each head, out[v] = Σ α · z[u] over v's edges u→v, where α is the
/// softmax of LeakyReLU(z[u] · source_vector + z[v] · destination_vector).
struct Attention {
    /// Compact.
    const Block& block;
    ConstMatrix z;
    /// A row for each head.
    ConstMatrix source_vectors;
    ConstMatrix destination_vectors;
    EdgeDropout dropout;
};

/// What the forward pass keeps for the backward pass.
struct AttentionMemo {
    /// A row for each source and each destination, in a layout private to the kernels.
    Matrix sources;
    Matrix destinations;
    /// Edges × heads. If they are absent, the backward pass computes them again.
    Matrix scores;
    Matrix attention;

    static std::int64_t source_width(std::int64_t heads);
    static std::int64_t destination_width(std::int64_t heads);
};

void attention_forward(const Attention& layer, const AttentionMemo& memo, Matrix out);

struct AttentionGradients {
    Matrix z;
    Matrix source_vectors;
    Matrix destination_vectors;
};

/// One sweep over the edges and one over their reverses, so that every sum is a row's own: nothing
/// is atomic, and nothing is stored for an edge.
void attention_backward(const Attention& layer, const AttentionMemo& memo, ConstMatrix out_gradient,
                        const AttentionGradients& gradients);

}  // namespace edgewise::kernels
