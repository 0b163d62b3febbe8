#pragma once

#include "core/engine/kernels/edge_tiles.h"

// Single-threaded vector kernels that gather the neighbours' rows for a tile's edges. A row is made
// of heads of equal width, and values on edges have a column for each head. A matrix that is only
// one head wide is broadcast to all heads.
namespace edgewise {

/// out[row, h] = Σ weights[e, h] · x[column(e), h] over the row's edges.
void sum_weighted_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out);

/// Asks for a second weighted sum of the same rows.
struct SecondSum {
    ConstMatrix weights;
    Matrix out;
};
/// Asks for `dot_heads` of the same rows.
struct EdgeDots {
    ConstMatrix own;
    Matrix dots;
};
/// These compute the sum and `also` in one pass, if the width of the heads allows.
void sum_weighted_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out,
                        const SecondSum& also);
void sum_weighted_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out,
                        const EdgeDots& also);

/// dots[e, h] = own[row(e), h] · x[column(e), h]
void dot_heads(const EdgeTile& tile, ConstMatrix own, ConstMatrix x, Matrix dots);

/// The element-wise maximum of x[column(e)] over a row's edges, and its argmax (the "winner"). The
/// first edge wins a tie. An empty row gives 0 and `no_winner`.
using Winners = MatrixView<std::int32_t>;
inline constexpr std::int32_t no_winner = -1;
void max_rows(const EdgeTile& tile, ConstMatrix x, Matrix out, Winners winners);

/// dots[row, h] = left[row, h] · right[row, h]
void dot_row_heads(ConstMatrix left, ConstMatrix right, Matrix dots);

/// Adds the gradients of z[row, h] · vector[h] to `z_gradient` and `vector_gradient`.
void add_score_gradients(ConstMatrix z, const float* vector, ConstMatrix score_gradient,
                         Matrix z_gradient, float* vector_gradient);

}  // namespace edgewise
