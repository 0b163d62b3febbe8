#include "core/kernels/edge_vectors.h"

#include <limits>

#include "core/kernels/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/edge_vectors.cpp"
#include <hwy/foreach_target.h>
// These must follow it.
#include <hwy/contrib/math/math-inl.h>

#include "core/kernels/vectors-inl.h"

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

/// In place, at the full vector width. Results too small to matter become zero before they can
/// become denormal, which some processors compute very slowly.
void exponentiate(Matrix values) {
    constexpr float lowest_exponent = -60;
    const auto count = values.rows * values.stride;
    for (std::int64_t at = 0; at < count; at += lanes) {
        const Vector exponent = load_up_to(count - at, values.data + at);
        const Vector lowest = broadcast(lowest_exponent);
        const Vector power = hn::Exp(Floats(), hn::Max(exponent, lowest));
        // Highway's Exp would turn a NaN into zero, and hide it from the loss.
        const Vector result = hn::IfThenElse(hn::Ge(exponent, lowest), power, exponent);
        store_up_to(count - at, hn::IfThenZeroElse(hn::Lt(exponent, lowest), result),
                    values.data + at);
    }
}

/// Calls `visit(row, first edge, end edge, column)` for each quad of each of the tile's rows.
template <typename Visit>
HWY_INLINE void for_each_row_quad(const EdgeTile& tile, std::int64_t width, const Visit& visit) {
    for (std::int64_t at = 0; at < width; at += quad_lanes) {
        for (std::int64_t row = 0; row < tile.rows; ++row)
            visit(row, tile.begin(row), tile.end(row), at);
    }
}

void score_edges(const EdgeTile& tile, ConstMatrix own, ConstMatrix other, Matrix scores) {
    for_each_row_quad(tile, scores.columns, [&](auto row, auto begin, auto end, auto at) HWY_ATTR {
        const Quad near = quad_at(own, row, at);
        for (auto edge = begin; edge < end; ++edge) {
            prefetch(other.row(tile.column_after(edge, edges_ahead)) + at);
            const Quad sum = hn::Add(near, quad_at(other, tile.columns[edge], at));
            set_quad(scores, edge, at, hn::Max(sum, hn::Mul(sum, quad_of(leaky_slope))));
        }
    });
}

void softmax_statistics(const EdgeTile& tile, ConstMatrix scores, const SoftmaxStatistics& result) {
    const PaddedMatrix powers(tile.edges, scores.columns);
    for_each_row_quad(tile, scores.columns, [&](auto row, auto begin, auto end, auto at) HWY_ATTR {
        Quad largest = quad_of(std::numeric_limits<float>::lowest());
        for (auto edge = begin; edge < end; ++edge)
            largest = hn::Max(largest, quad_at(scores, edge, at));
        for (auto edge = begin; edge < end; ++edge)
            set_quad(powers, edge, at, hn::Sub(quad_at(scores, edge, at), largest));
        set_quad(result.maxima, row, at, largest);
    });
    exponentiate(powers);
    for_each_row_quad(tile, scores.columns, [&](auto row, auto begin, auto end, auto at) HWY_ATTR {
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
        set_quad(result.rising_sums, row, at, rising_sum);
    });
}

void differentiate_attention(const EdgeTile& tile, ConstMatrix scores,
                             const SoftmaxStatistics& statistics, Matrix attention) {
    for_each_row_quad(tile, scores.columns, [&](auto row, auto begin, auto end, auto at) HWY_ATTR {
        const Quad sum = quad_at(statistics.sums, row, at);
        const Quad rising_sum = quad_at(statistics.rising_sums, row, at);
        const Quad scale = hn::Div(quad_of(1 - leaky_slope), hn::Max(sum, quad_of(1)));
        const Quad gain = hn::Mul(scale, hn::Sub(sum, rising_sum));
        const Quad loss = hn::Neg(hn::Mul(scale, rising_sum));
        for (auto edge = begin; edge < end; ++edge) {
            set_quad(attention, edge, at,
                     hn::Mul(quad_at(attention, edge, at),
                             hn::IfThenElse(rises(scores, edge, at), gain, loss)));
        }
    });
}

void normalise_scores(const EdgeTile& tile, TileRows rows, ConstMatrix scores, ConstMatrix maxima,
                      ConstMatrix sums, Matrix attention) {
    const PaddedMatrix divisors(tile.edges, scores.columns);
    const auto take = [&](std::int64_t edge, std::int64_t destination, std::int64_t at) HWY_ATTR {
        set_quad(attention, edge, at,
                 hn::Sub(quad_at(scores, edge, at), quad_at(maxima, destination, at)));
        set_quad(divisors, edge, at, quad_at(sums, destination, at));
    };
    if (rows == TileRows::Destinations) {
        for_each_row_quad(tile, scores.columns,
                          [&](auto row, auto begin, auto end, auto at) HWY_ATTR {
                              for (auto edge = begin; edge < end; ++edge)
                                  take(edge, tile.first_row + row, at);
                          });
    }
    // Here the rows do not matter, and each one's end would be a mispredicted branch.
    for (std::int64_t at = 0; rows == TileRows::Sources && at < scores.columns; at += quad_lanes) {
        for (std::int64_t edge = 0; edge < tile.edges; ++edge) {
            prefetch(maxima.row(tile.column_after(edge, edges_ahead)) + at);
            take(edge, tile.columns[edge], at);
        }
    }
    exponentiate(attention);
    const auto count = attention.rows * attention.stride;
    for (std::int64_t at = 0; at < count; at += lanes) {
        // A sum is at least 1, except in the padding.
        const Vector divisor = hn::Max(load_up_to(count - at, divisors.data + at), broadcast(1));
        store_up_to(count - at, hn::Div(load_up_to(count - at, attention.data + at), divisor),
                    attention.data + at);
    }
}

HWY_INLINE Quad sloped_attention(const AttentionValues& values, std::int64_t edge,
                                 std::int64_t at) {
    return hn::Mul(
        quad_at(values.attention, edge, at),
        hn::IfThenElse(rises(values.scores, edge, at), quad_of(1), quad_of(leaky_slope)));
}

void sum_at_sources(const EdgeTile& tile, const AttentionValues& values, ConstMatrix mean_dots,
                    Matrix out) {
    for_each_row_quad(tile, out.columns, [&](auto row, auto begin, auto end, auto at) HWY_ATTR {
        Quad sum = quad_of(0);
        for (auto edge = begin; edge < end; ++edge) {
            prefetch(mean_dots.row(tile.column_after(edge, edges_ahead)) + at);
            const Quad excess =
                hn::Sub(quad_at(values.dots, edge, at), quad_at(mean_dots, tile.columns[edge], at));
            sum = hn::MulAdd(sloped_attention(values, edge, at), excess, sum);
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
HWY_EXPORT(normalise_scores);
HWY_EXPORT(differentiate_attention);
HWY_EXPORT(sum_at_sources);
HWY_EXPORT(gaussian_weights);
HWY_EXPORT(gaussian_moments);

void score_edges(const EdgeTile& tile, ConstMatrix own, ConstMatrix other, Matrix scores) {
    HWY_DYNAMIC_DISPATCH(score_edges)(tile, own, other, scores);
}

void softmax_statistics(const EdgeTile& tile, ConstMatrix scores, const SoftmaxStatistics& result) {
    HWY_DYNAMIC_DISPATCH(softmax_statistics)(tile, scores, result);
}

void normalise_scores(const EdgeTile& tile, TileRows rows, ConstMatrix scores, ConstMatrix maxima,
                      ConstMatrix sums, Matrix attention) {
    HWY_DYNAMIC_DISPATCH(normalise_scores)(tile, rows, scores, maxima, sums, attention);
}

void differentiate_attention(const EdgeTile& tile, ConstMatrix scores,
                             const SoftmaxStatistics& statistics, Matrix attention) {
    HWY_DYNAMIC_DISPATCH(differentiate_attention)(tile, scores, statistics, attention);
}

void sum_at_sources(const EdgeTile& tile, const AttentionValues& values, ConstMatrix mean_dots,
                    Matrix out) {
    HWY_DYNAMIC_DISPATCH(sum_at_sources)(tile, values, mean_dots, out);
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
