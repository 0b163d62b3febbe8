#pragma once

#include <variant>

#include "core/engine/kernels/attention.h"
#include "core/engine/kernels/edge_messages.h"

// The operations that layers run on a GPU. All views are of GPU memory.
namespace edgewise::gpu {

/// Choices that only timing can settle. `edgewise-gpu-check --sweep` tries other values.
struct Tuning {
    /// With the vertex mapping, a row of this many edges is cut into chunks. A power of two.
    int hub_edges = 256;
    /// With the edge mapping, each warp takes this many edges. A power of two.
    int chunk_edges = 128;
    /// A row gets a group of lanes for each this many edges of the average row.
    int edges_per_group = 16;
    /// How many threads gather rows from pinned memory. GraphBolt's finding is that more starve
    /// training, and that fewer leave the bus idle.
    int bus_threads = 10'240;
};

/// activation(value + addend + bias), with which a kernel ends each row. Any part may be absent,
/// and the addend may cover only the first rows.
struct Ending {
    ConstMatrix addend = {};
    /// One row.
    ConstMatrix bias = {};
    Activation activation = {};
};

/// The gradient before an Ending. Only ReLU needs `out`. Either result may be absent.
struct EndingBackward {
    Activation activation;
    ConstMatrix out;
    ConstMatrix gradient;
    StoredRows result;
    Matrix of_bias;
};

/// out[to_rows[i]] = ending(x[from_rows[i]]), where an empty list stands for i itself. Without
/// lists, `out` may be x.
struct CopyRows {
    InputRows x;
    StoredRows out;
    std::span<const std::int32_t> from_rows = {};
    std::span<const std::int32_t> to_rows = {};
    Ending ending = {};
};

/// out[v] = ending(row_scale[v] · Σ weight[e] · head_weights[p, h] · x[u, h]) over v's edges
/// e = u→v, where p is positions[e], or else e. Any factor may be absent.
struct EdgeSum {
    AdjacencyView edges;
    /// It must be float32 if anything is stored by edge.
    InputRows x = {};
    StoredRows out = {};
    Ending ending = {};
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

/// `of_x` must start as zeros. `of_addend` may be absent.
struct EdgeMaximumBackward {
    MatrixView<std::int32_t> winners;
    ConstMatrix gradient;
    Matrix of_x;
    Matrix of_addend;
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

/// GAT's ending(Σ α · z[u]), where α is the softmax over v's edges of
/// LeakyReLU(source_vectors · z[u] + destination_vectors · z[v]). The ending has no addend.
struct Attention {
    BlockView block;
    kernels::EdgeDropout dropout;
    ConstMatrix z;
    /// These have a row for each head.
    ConstMatrix source_vectors;
    ConstMatrix destination_vectors;
    Ending ending;
    /// The rest is written. For each source and head, its half of the score.
    Matrix source_scores;
    /// For each destination and head, four numbers that describe the softmax.
    Matrix statistics;
    /// Edges × heads. If they are absent, the backward pass computes them again.
    Matrix stashed_scores;
    /// The derivative of the sums by the destination's score. Only a backward pass needs it.
    Matrix score_effects;
    Matrix out;
};

struct AttentionBackward {
    Attention layer;
    /// From before the ending.
    ConstMatrix gradient;
    Matrix of_z;
    Matrix of_source_vectors;
    Matrix of_destination_vectors;
};

/// The GPU form of `kernels::score_messages`.
struct MessageScores {
    AdjacencyView edges;
    kernels::EdgeMessages messages;
    ConstMatrix vector;
    Matrix scores;
};

/// For each destination or source, the sum over its edges of factors[e, h] times the message. With
/// a `gradient`, its row at the destination times LeakyReLU's slope takes the message's place.
struct MessageSum {
    BlockView block;
    kernels::EdgeMessages messages;
    ConstMatrix factors;
    Matrix out;
    ConstMatrix gradient = {};
    bool at_sources = false;
    /// Unless it is negative, each term is also multiplied by this one of its edge's features.
    std::int64_t feature = -1;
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

enum class LossKind : std::uint8_t { Softmax, Binary, Squared };

/// Each target's loss, and the gradient of `scale` times their sum.
struct Loss {
    LossKind kind;
    ConstMatrix outputs;
    /// For softmax cross-entropy: each target's class. A target without a valid one is ignored.
    std::span<const std::int32_t> classes;
    float smoothing;
    /// For the others: what each output should be.
    ConstMatrix truth;
    /// One for each target, one for each output, or absent.
    ConstMatrix weights;
    float scale;
    /// One column.
    Matrix losses;
    Matrix gradient;
};

using Task = std::variant<EdgeSum, EdgeSpread, EdgeDots, EdgeMaximum, EdgeMaximumBackward, CopyRows,
                          EndingBackward, EdgeDropoutFactors, Attention, AttentionBackward,
                          MessageScores, MessageSum, Mixture, MixtureBackward, Loss>;

}  // namespace edgewise::gpu
