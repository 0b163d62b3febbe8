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

void weighted_sum_backward(const Block& block, ConstMatrix weights, ConstMatrix z,
                           ConstMatrix out_gradient, Matrix weights_gradient, Matrix z_gradient);

/// out[v] = addend[v] + the largest x[u] over v's edges u→v, element by element, or 0 if there are
/// none. The first edge wins a tie. `addend` may be absent.
void maximum(const Adjacency& edges, ConstMatrix x, ConstMatrix addend, Matrix out,
             Winners winners);

/// Sends each element's gradient to its argmax row, so the work does not depend on the number of
/// edges. `addend_gradient` may be absent, and is zero in any rows beyond those of the output.
void maximum_backward(Winners winners, ConstMatrix out_gradient, Matrix x_gradient,
                      Matrix addend_gradient);

}  // namespace edgewise::kernels
