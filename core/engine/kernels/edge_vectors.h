#pragma once

#include "core/base/parallel.h"
#include "core/engine/kernels/edge_tiles.h"

// Single-threaded vector kernels for the few values that live on each edge of a tile: a score for
// each of GAT's heads, or a weight for each of MoNet's kernels. Four of them make a vector.
namespace edgewise {

/// A matrix whose rows are padded with zeros to whole vectors. Every matrix here must be padded so,
/// except for pseudo-coordinates.
class PaddedMatrix : public ScratchMatrix {
public:
    static std::int64_t padded(std::int64_t width) { return divide_up(width, 4) * 4; }

    PaddedMatrix(std::int64_t row_count, std::int64_t width)
        : ScratchMatrix(row_count, padded(width)) {
        if (columns != width) set_to_zero();
        columns = width;
    }
};

/// scores[e] = LeakyReLU(own[row(e)] + other[column(e)])
void score_edges(const EdgeTile& tile, ConstMatrix own, ConstMatrix other, Matrix scores);

/// For each row: its largest score m, the sum of exp(score - m), and the same sum over the positive
/// scores alone.
struct SoftmaxStatistics {
    Matrix maxima;
    Matrix sums;
    Matrix positive_score_sums;

    SoftmaxStatistics row_range(std::int64_t begin, std::int64_t end) const {
        return {maxima.row_range(begin, end), sums.row_range(begin, end),
                positive_score_sums.row_range(begin, end)};
    }
};
/// Also sets `powers` to each edge's exp(score - m).
void softmax_statistics(const EdgeTile& tile, ConstMatrix scores, const SoftmaxStatistics& result,
                        Matrix powers);
/// Only sets `powers`, for a part of a hub. `maxima` has one row, which holds the hub's m.
void softmax_powers(ConstMatrix scores, ConstMatrix maxima, Matrix powers);

/// Normalises `powers` into attention coefficients. `derivatives`, unless absent, gets the
/// attention's derivative with respect to a shift of all of a row's scores before LeakyReLU. A
/// softmax ignores a shift, so this derivative comes only from LeakyReLU's kink.
void normalise_powers(const EdgeTile& tile, ConstMatrix scores, const SoftmaxStatistics& statistics,
                      Matrix powers, Matrix derivatives);

/// What the backward pass reads at an edge's destination. `mean_dots` is Σ attention · dots over
/// the destination's edges.
struct DestinationValues {
    ConstMatrix scores;
    ConstMatrix maxima;
    ConstMatrix sums;
    ConstMatrix mean_dots;
};

/// The values that the backward pass needs for each reversed edge of a tile.
struct AttentionValues {
    Matrix scores;
    Matrix attention;
    Matrix mean_dots;
};

/// Visits each edge's destination once. `own` has the scores of the tile's rows.
void recompute_attention(const EdgeTile& tile, ConstMatrix own, const DestinationValues& far,
                         const AttentionValues& result);

/// For each row, the sum of attention · slope · (dots - mean_dots), where the slope is LeakyReLU's
/// and `dots` is the gradient of the attention.
void sum_at_sources(const EdgeTile& tile, const AttentionValues& values, ConstMatrix dots,
                    Matrix out);

/// MoNet's kernels, with a row for each dimension and a column for each kernel.
struct Gaussians {
    ConstMatrix means;
    ConstMatrix squared_inverse_widths;
};

/// weights[e, k] = exp(-½ Σ_d (pseudo[e, d] - means[d, k])² · squared_inverse_widths[d, k])
void gaussian_weights(ConstMatrix pseudo, const Gaussians& gaussians, Matrix weights);

/// With c = weights · dots and Δ = pseudo - means, sets `moments` to the sums over the edges of c·Δ
/// for each dimension, and below them those of c·Δ². `pseudo_gradient` may be absent.
void gaussian_moments(ConstMatrix pseudo, const Gaussians& gaussians, ConstMatrix weights,
                      ConstMatrix dots, Matrix moments, Matrix pseudo_gradient);

}  // namespace edgewise
