#pragma once

#include "core/engine/kernels/attention.h"
#include "core/engine/kernels/edge_reductions.h"
#include "core/engine/ops/tensors.h"

// The separate steps of message passing, from which the unfused variants are made, as DGL's layers
// are. In float32 each is a kernel of its own; in float64 it is the reference.
//
// The block must be compact, and a backward pass needs its `reversed_positions`.
namespace edgewise::ops {

using kernels::End;

/// Returns a row for each edge: the row of x at the given end of the edge.
Tensor spread_to_edges(const Shared<Block>& block, End end, const Tensor& x);

/// These reduce a row for each edge to a row for each destination, which is zero if it has no
/// edges. The gradient of a maximum goes to the first edge that attains it.
Tensor sum_of_edges(const Shared<Block>& block, const Tensor& values);
Tensor max_of_edges(const Block& block, const Tensor& values);

/// out[v, h] = Σ weights[e, h] · z[u, h] over v's edges e = u→v, where z has a slice for each h.
Tensor weighted_sum(const Shared<Block>& block, const Tensor& weights, const Tensor& z);

/// out[e, h] = of_sources[u, h] · of_destinations[v, h] for each edge e = u→v.
Tensor edge_dots(const Shared<Block>& block, const Tensor& of_sources,
                 const Tensor& of_destinations, std::int64_t heads);

/// The softmax of each column over each destination's edges. The second is made of the operators
/// above, and the first has a kernel of its own on the CPU.
Tensor edge_softmax(const Shared<Block>& block, const Tensor& scores);
Tensor unfused_edge_softmax(const Shared<Block>& block, const Tensor& scores);

/// out[v] is the largest x[u] over v's edges u→v, or zero if it has none.
Tensor max_of_sources(const Block& block, const Tensor& x);

/// The dropout factor of each head of each edge, with the shape and device of `like`.
Tensor edge_dropout_factors(const Block& block, const kernels::EdgeDropout& dropout,
                            const Tensor& like);

/// EdgeConv's fused form. `projections` is p above q, and out[v] is the largest p[u] + q[v] over
/// v's edges u→v. Only the argmax is saved, and no reversed edges are needed.
Tensor fused_max(const Block& block, const Tensor& projections);

/// Throws unless x has a row for each source and, if `for_training`, the block has reversed edges.
void check_edge_block(const char* name, const Block& block, const Tensor& x, bool for_training);

}  // namespace edgewise::ops
