#include "core/engine/kernels/edge_vectors.h"

#include <limits>

#include "core/machine/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/edge_vectors.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/exponential-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

using Quads = hn::CappedTag<float, 4>;
using Quad = hn::Vec<Quads>;
constexpr std::int64_t quad_lanes = hn::MaxLanes(Quads());
constexpr std::int64_t edges_ahead = rows_in_flight(quad_lanes);

HWY_INLINE Quad quad_at(ConstMatrix matrix, std::int64_t row, std::int64_t column) {
    return hn::LoadU(Quads(), matrix.row(row) + column);
}
HWY_INLINE void set_quad(Matrix matrix, std::int64_t row, std::int64_t column, Quad value) {
    hn::StoreU(value, Quads(), matrix.row(row) + column);
}
HWY_INLINE Quad quad_of(float value) {
    return hn::Set(Quads(), value);
}

HWY_INLINE auto rises(ConstMatrix scores, std::int64_t edge, std::int64_t at) {
    return hn::Gt(quad_at(scores, edge, at), quad_of(0));
}

/// Works in place, at the full vector width.
void exponentiate(Matrix values) {
    const auto count = values.rows * values.stride;
    for (std::int64_t at = 0; at < count; at += lanes)
        store_up_to(count - at, exponential(load_up_to(count - at, values.data + at)),
                    values.data + at);
}

/// Calls `visit(row, first edge, end edge, column)` for each group of four columns in each row of
/// the tile. A vector store may alias anything, so `visit` should capture its matrices by value.
template <typename Visit>
HWY_INLINE void for_each_row_quad(EdgeTile tile, std::int64_t width, Visit visit) {
    for (std::int64_t at = 0; at < width; at += quad_lanes) {
        for (std::int64_t row = 0; row < tile.rows; ++row)
            visit(row, tile.begin(row), tile.end(row), at);
    }
}

HWY_INLINE Quad leaky_relu(Quad value) {
    return hn::Max(value, hn::Mul(value, quad_of(leaky_slope)));
}

void score_edges(const EdgeTile& tile, ConstMatrix own, ConstMatrix other, Matrix scores) {
    for_each_row_quad(tile, scores.columns, [=](auto row, auto begin, auto end, auto at) HWY_ATTR {
        const Quad near = quad_at(own, row, at);
        for (auto edge = begin; edge < end; ++edge) {
            prefetch(other.row(tile.column_after(edge, edges_ahead)) + at);
            set_quad(scores, edge, at,
                     leaky_relu(hn::Add(near, quad_at(other, tile.columns[edge], at))));
        }
    });
}

void softmax_statistics(const EdgeTile& tile, ConstMatrix scores, const SoftmaxStatistics& result,
                        Matrix powers) {
    for_each_row_quad(tile, scores.columns, [=](auto row, auto begin, auto end, auto at) HWY_ATTR {
        Quad largest = quad_of(std::numeric_limits<float>::lowest());
        for (auto edge = begin; edge < end; ++edge)
            largest = hn::Max(largest, quad_at(scores, edge, at));
        for (auto edge = begin; edge < end; ++edge)
            set_quad(powers, edge, at, hn::Sub(quad_at(scores, edge, at), largest));
        set_quad(result.maxima, row, at, largest);
    });
    exponentiate(powers);
    for_each_row_quad(tile, scores.columns, [=](auto row, auto begin, auto end, auto at) HWY_ATTR {
        Quad sum = quad_of(0);
        Quad rising_sum = quad_of(0);
        for (auto edge = begin; edge < end;) {
            Quad run = quad_of(0);
            Quad rising_run = quad_of(0);
            for (const auto pause = std::min(edge + EdgeTile::summed_at_once, end); edge < pause;
                 ++edge) {
                const Quad power = quad_at(powers, edge, at);
                run = hn::Add(run, power);
                rising_run =
                    hn::Add(rising_run, hn::IfThenElseZero(rises(scores, edge, at), power));
            }
            sum = hn::Add(sum, run);
            rising_sum = hn::Add(rising_sum, rising_run);
        }
        set_quad(result.sums, row, at, sum);
        set_quad(result.positive_score_sums, row, at, rising_sum);
    });
}

void softmax_powers(ConstMatrix scores, ConstMatrix maxima, Matrix powers) {
    for (std::int64_t at = 0; at < scores.columns; at += quad_lanes) {
        for (std::int64_t edge = 0; edge < scores.rows; ++edge)
            set_quad(powers, edge, at, hn::Sub(quad_at(scores, edge, at), quad_at(maxima, 0, at)));
    }
    exponentiate(powers);
}

void normalise_powers(const EdgeTile& tile, ConstMatrix scores, const SoftmaxStatistics& statistics,
                      Matrix powers, Matrix derivatives) {
    for_each_row_quad(tile, scores.columns, [=](auto row, auto begin, auto end, auto at) HWY_ATTR {
        // A sum is at least 1, except in the padding and in an empty row.
        const Quad sum = hn::Max(quad_at(statistics.sums, row, at), quad_of(1));
        const Quad rising_sum = quad_at(statistics.positive_score_sums, row, at);
        const Quad scale = hn::Div(quad_of(1 - leaky_slope), sum);
        const Quad gain = hn::Mul(scale, hn::Sub(sum, rising_sum));
        const Quad loss = hn::Neg(hn::Mul(scale, rising_sum));
        for (auto edge = begin; edge < end; ++edge) {
            const Quad attention = hn::Div(quad_at(powers, edge, at), sum);
            set_quad(powers, edge, at, attention);
            if (!derivatives) continue;
            set_quad(derivatives, edge, at,
                     hn::Mul(attention, hn::IfThenElse(rises(scores, edge, at), gain, loss)));
        }
    });
}

void recompute_attention(const EdgeTile& tile, ConstMatrix own, const DestinationValues& far,
                         const AttentionValues& result) {
    const PaddedMatrix room(tile.edges, own.columns);
    const Matrix divisors = room;
    for_each_row_quad(tile, own.columns, [=](auto row, auto begin, auto end, auto at) HWY_ATTR {
        const Quad near = quad_at(own, row, at);
        for (auto edge = begin; edge < end; ++edge) {
            const auto ahead = tile.column_after(edge, edges_ahead);
            prefetch(far.scores.row(ahead) + at);
            prefetch(far.mean_dots.row(ahead) + at);
            const auto destination = tile.columns[edge];
            const Quad score = leaky_relu(hn::Add(near, quad_at(far.scores, destination, at)));
            set_quad(result.scores, edge, at, score);
            set_quad(result.attention, edge, at,
                     hn::Sub(score, quad_at(far.maxima, destination, at)));
            set_quad(divisors, edge, at, quad_at(far.sums, destination, at));
            set_quad(result.mean_dots, edge, at, quad_at(far.mean_dots, destination, at));
        }
    });
    float* attention = result.attention.data;
    const auto count = divisors.rows * divisors.stride;
    for (std::int64_t at = 0; at < count; at += lanes) {
        const Vector divisor = hn::Max(load_up_to(count - at, divisors.data + at), broadcast(1));
        store_up_to(count - at,
                    hn::Div(exponential(load_up_to(count - at, attention + at)), divisor),
                    attention + at);
    }
}

void sum_at_sources(const EdgeTile& tile, const AttentionValues& values, ConstMatrix dots,
                    Matrix out) {
    for_each_row_quad(tile, out.columns, [=](auto row, auto begin, auto end, auto at) HWY_ATTR {
        Quad sum = quad_of(0);
        for (auto edge = begin; edge < end; ++edge) {
            const Quad slope =
                hn::IfThenElse(rises(values.scores, edge, at), quad_of(1), quad_of(leaky_slope));
            const Quad excess =
                hn::Sub(quad_at(dots, edge, at), quad_at(values.mean_dots, edge, at));
            sum = hn::MulAdd(hn::Mul(quad_at(values.attention, edge, at), slope), excess, sum);
        }
        set_quad(out, row, at, sum);
    });
}

void gaussian_weights(ConstMatrix pseudo, const Gaussians& gaussians, Matrix weights) {
    for (std::int64_t at = 0; at < weights.columns; at += quad_lanes) {
        for (std::int64_t edge = 0; edge < pseudo.rows; ++edge) {
            Quad sum = quad_of(0);
            for (std::int64_t d = 0; d < pseudo.columns; ++d) {
                const Quad gap =
                    hn::Sub(quad_of(pseudo.row(edge)[d]), quad_at(gaussians.means, d, at));
                sum = hn::MulAdd(hn::Mul(gap, gap),
                                 quad_at(gaussians.squared_inverse_widths, d, at), sum);
            }
            set_quad(weights, edge, at, hn::Mul(sum, quad_of(-0.5F)));
        }
    }
    exponentiate(weights);
}

void gaussian_moments(ConstMatrix pseudo, const Gaussians& gaussians, ConstMatrix weights,
                      ConstMatrix dots, Matrix moments, Matrix pseudo_gradient) {
    for (std::int64_t d = 0; d < pseudo.columns; ++d) {
        for (std::int64_t at = 0; at < weights.columns; at += quad_lanes) {
            const Quad mean = quad_at(gaussians.means, d, at);
            const Quad scale = quad_at(gaussians.squared_inverse_widths, d, at);
            Quad first = quad_of(0);
            Quad second = quad_of(0);
            for (std::int64_t edge = 0; edge < pseudo.rows; ++edge) {
                const Quad gap = hn::Sub(quad_of(pseudo.row(edge)[d]), mean);
                const Quad pull =
                    hn::Mul(hn::Mul(quad_at(weights, edge, at), quad_at(dots, edge, at)), gap);
                first = hn::Add(first, pull);
                second = hn::MulAdd(pull, gap, second);
                if (!pseudo_gradient) continue;
                float& gradient = pseudo_gradient.row(edge)[d];
                gradient = (at == 0 ? 0 : gradient) -
                           hn::GetLane(hn::SumOfLanes(Quads(), hn::Mul(pull, scale)));
            }
            set_quad(moments, d, at, first);
            set_quad(moments, pseudo.columns + d, at, second);
        }
    }
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(score_edges);
HWY_EXPORT(softmax_statistics);
HWY_EXPORT(softmax_powers);
HWY_EXPORT(normalise_powers);
HWY_EXPORT(recompute_attention);
HWY_EXPORT(sum_at_sources);
HWY_EXPORT(gaussian_weights);
HWY_EXPORT(gaussian_moments);

void score_edges(const EdgeTile& tile, ConstMatrix own, ConstMatrix other, Matrix scores) {
    HWY_DYNAMIC_DISPATCH(score_edges)(tile, own, other, scores);
}

void softmax_statistics(const EdgeTile& tile, ConstMatrix scores, const SoftmaxStatistics& result,
                        Matrix powers) {
    HWY_DYNAMIC_DISPATCH(softmax_statistics)(tile, scores, result, powers);
}

void softmax_powers(ConstMatrix scores, ConstMatrix maxima, Matrix powers) {
    HWY_DYNAMIC_DISPATCH(softmax_powers)(scores, maxima, powers);
}

void normalise_powers(const EdgeTile& tile, ConstMatrix scores, const SoftmaxStatistics& statistics,
                      Matrix powers, Matrix derivatives) {
    HWY_DYNAMIC_DISPATCH(normalise_powers)(tile, scores, statistics, powers, derivatives);
}

void recompute_attention(const EdgeTile& tile, ConstMatrix own, const DestinationValues& far,
                         const AttentionValues& result) {
    HWY_DYNAMIC_DISPATCH(recompute_attention)(tile, own, far, result);
}

void sum_at_sources(const EdgeTile& tile, const AttentionValues& values, ConstMatrix dots,
                    Matrix out) {
    HWY_DYNAMIC_DISPATCH(sum_at_sources)(tile, values, dots, out);
}

void gaussian_weights(ConstMatrix pseudo, const Gaussians& gaussians, Matrix weights) {
    HWY_DYNAMIC_DISPATCH(gaussian_weights)(pseudo, gaussians, weights);
}

void gaussian_moments(ConstMatrix pseudo, const Gaussians& gaussians, ConstMatrix weights,
                      ConstMatrix dots, Matrix moments, Matrix pseudo_gradient) {
    HWY_DYNAMIC_DISPATCH(gaussian_moments)(pseudo, gaussians, weights, dots, moments,
                                           pseudo_gradient);
}

}  // namespace edgewise
#endif
