#pragma once

#include "core/engine/kernels/head_vectors.h"
#include "core/graph/block.h"

// Unfused gather and scatter operations between a graph's nodes and edges.
namespace edgewise::kernels {

enum class End : std::uint8_t { Source, Destination };

/// out[e] = x[that end of e]
void spread_to_edges(const Adjacency& edges, End end, ConstMatrix x, Matrix out);

/// out[v] = Σ values[e] over the edges that have v at that end.
void sum_from_edges(const Block& block, End end, ConstMatrix values, Matrix out);

/// out[v, h] = Σ weights[e, h] · z[u, h] over v's edges e = u→v, for each head h.
void weighted_sum(const Adjacency& edges, ConstMatrix weights, ConstMatrix z, Matrix out);

/// The same for each source, over the reversed edges: out[u, h] = Σ weights[e, h] · z[v, h].
void weighted_sum_at_sources(const Block& block, ConstMatrix weights, ConstMatrix z, Matrix out);

/// dots[e, h] = of_sources[u, h] · of_destinations[v, h], for each edge e = u→v.
void edge_dots(const Adjacency& edges, ConstMatrix of_sources, ConstMatrix of_destinations,
               Matrix dots);

/// The softmax of each column of `scores` over each destination's edges.
void edge_softmax(const Adjacency& edges, ConstMatrix scores, Matrix attention);
void edge_softmax_backward(const Adjacency& edges, ConstMatrix attention, ConstMatrix gradient,
                           Matrix scores_gradient);

/// out[v] = addend[v] + the largest x[u] over v's edges u→v, element by element, or 0 if there are
/// none. The first edge wins a tie. `addend` may be absent.
void maximum(const Adjacency& edges, ConstMatrix x, ConstMatrix addend, Matrix out,
             Winners winners);

/// Sends each element's gradient to its argmax row, so the work does not depend on the number of
/// edges. `addend_gradient` may be absent, and is zero in any rows beyond those of the output.
void maximum_backward(Winners winners, ConstMatrix out_gradient, Matrix x_gradient,
                      Matrix addend_gradient);

}  // namespace edgewise::kernels
