#include "core/kernels/head_vectors.h"

#include "core/base/parallel.h"
#include "core/kernels/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/head_vectors.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

/// How far the gathers run ahead of the arithmetic.
constexpr std::int64_t edges_ahead = 12;

/// One vector of one head: where it is read and written, and how many floats remain in the head.
struct Piece {
    std::int64_t head = 0;
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::int64_t count = 0;
};

/// As many accumulators as leave AVX2's sixteen registers room for the operands.
constexpr int most_pieces = 12;

template <int Pieces>
struct SumPieces {
    template <bool Whole>
    static void run(std::bool_constant<Whole> /*whole_vectors*/, const EdgeTile& tile,
                    ConstMatrix weights, ConstMatrix x, Matrix out, const Piece* pieces) {
        for (std::int64_t row = 0; row < tile.rows; ++row) {
            Vector sums[Pieces];
            EDGEWISE_UNROLLED_FOR (auto& sum : sums) sum = broadcast(0);
            for (auto edge = tile.begin(row), end = tile.end(row); edge < end; ++edge) {
                const float* ahead = x.row(tile.column_after(edge, edges_ahead));
                const float* source = x.row(tile.columns[edge]);
                const float* weight = weights.row(edge);
                EDGEWISE_UNROLLED_FOR (int p = 0; p < Pieces; ++p) {
                    const auto& piece = pieces[p];
                    __builtin_prefetch(ahead + piece.from);
                    sums[p] = hn::MulAdd(
                        broadcast(weight[piece.head]),
                        load_up_to(Whole ? lanes : piece.count, source + piece.from), sums[p]);
                }
            }
            EDGEWISE_UNROLLED_FOR (int p = 0; p < Pieces; ++p) {
                store_up_to(Whole ? lanes : pieces[p].count, sums[p], out.row(row) + pieces[p].to);
            }
        }
    }
};

void sum_weighted_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out) {
    const auto width = out.columns / weights.columns;
    const auto head_stride = x.columns == width ? 0 : width;
    const auto per_head = divide_up(width, lanes);
    const auto total = per_head * weights.columns;
    const auto groups = divide_up(total, most_pieces);
    for (std::int64_t group = 0; group < groups; ++group) {
        Piece pieces[most_pieces];
        std::int64_t count = 0;
        for (auto p = total * group / groups; p < total * (group + 1) / groups; ++p) {
            const auto head = p / per_head;
            const auto at = p % per_head * lanes;
            pieces[count++] = {head, head * head_stride + at, head * width + at, width - at};
        }
        const auto run = [&](auto whole) HWY_ATTR {
            run_unrolled<SumPieces, most_pieces>(count, whole, tile, weights, x, out, &pieces[0]);
        };
        width % lanes == 0 ? run(std::true_type()) : run(std::false_type());
    }
}

HWY_INLINE Vector products(const float* left, const float* right, std::int64_t width) {
    Vector sum = hn::Mul(load_up_to(width, left), load_up_to(width, right));
    for (auto at = lanes; at < width; at += lanes)
        sum =
            hn::MulAdd(load_up_to(width - at, left + at), load_up_to(width - at, right + at), sum);
    return sum;
}

HWY_INLINE float sum_of_lanes(Vector vector) {
    return hn::GetLane(hn::SumOfLanes(Floats(), vector));
}

void dot_heads(const EdgeTile& tile, ConstMatrix own, ConstMatrix x, Matrix dots) {
    const auto width = std::max(own.columns, x.columns) / dots.columns;
    const auto own_stride = own.columns == width ? 0 : width;
    const auto x_stride = x.columns == width ? 0 : width;
    for (std::int64_t row = 0; row < tile.rows; ++row) {
        for (auto edge = tile.begin(row), end = tile.end(row); edge < end; ++edge) {
            prefetch_floats(x.row(tile.column_after(edge, edges_ahead)), x.columns);
            const float* source = x.row(tile.columns[edge]);
            for (std::int64_t head = 0; head < dots.columns; ++head) {
                dots.row(edge)[head] = sum_of_lanes(
                    products(own.row(row) + head * own_stride, source + head * x_stride, width));
            }
        }
    }
}

/// Each vector needs a second register for its winners.
constexpr int widest_max_strip = 4;

template <int Vectors>
struct MaxStrip {
    static void run(const EdgeTile& tile, ConstMatrix x, Matrix out, Winners winners) {
        const hn::RebindToSigned<Floats> integers;
        const auto count = [&](int v) { return v + 1 < Vectors ? lanes : out.columns - v * lanes; };
        for (std::int64_t row = 0; row < tile.rows; ++row) {
            const auto begin = tile.begin(row);
            const auto end = tile.end(row);
            Vector best[Vectors];
            hn::Vec<decltype(integers)> from[Vectors];
            const auto first = begin < end ? tile.columns[begin] : no_winner;
            EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                best[v] =
                    begin < end ? load_up_to(count(v), x.row(first) + v * lanes) : broadcast(0);
                from[v] = hn::Set(integers, first);
            }
            for (auto edge = begin; edge < end; ++edge) {
                const float* ahead = x.row(tile.column_after(edge, edges_ahead));
                const float* source = x.row(tile.columns[edge]);
                const auto column = hn::Set(integers, tile.columns[edge]);
                EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                    __builtin_prefetch(ahead + v * lanes);
                    const Vector value = load_up_to(count(v), source + v * lanes);
                    const auto wins = hn::Gt(value, best[v]);
                    best[v] = hn::IfThenElse(wins, value, best[v]);
                    from[v] = hn::IfThenElse(hn::RebindMask(integers, wins), column, from[v]);
                }
            }
            EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                store_up_to(count(v), best[v], out.row(row) + v * lanes);
                store_up_to(count(v), from[v], winners.row(row) + v * lanes);
            }
        }
    }
};

void max_rows(const EdgeTile& tile, ConstMatrix x, Matrix out, Winners winners) {
    for (std::int64_t begin = 0; begin < out.columns; begin += widest_max_strip * lanes) {
        const auto end = std::min(begin + widest_max_strip * lanes, out.columns);
        run_unrolled<MaxStrip, widest_max_strip>(
            divide_up(end - begin, lanes), tile, x.column_range(begin, end),
            out.column_range(begin, end), winners.column_range(begin, end));
    }
}

void score_heads(ConstMatrix z, const float* vector, Matrix scores) {
    const auto width = z.columns / scores.columns;
    for (std::int64_t row = 0; row < z.rows; ++row) {
        for (std::int64_t head = 0; head < scores.columns; ++head) {
            scores.row(row)[head] =
                sum_of_lanes(products(z.row(row) + head * width, vector + head * width, width));
        }
    }
}

void add_score_gradients(ConstMatrix z, const float* vector, ConstMatrix score_gradient,
                         Matrix z_gradient, float* vector_gradient) {
    const auto width = z.columns / score_gradient.columns;
    for (std::int64_t head = 0; head < score_gradient.columns; ++head) {
        for (auto at = head * width; at < (head + 1) * width; at += lanes) {
            const auto count = (head + 1) * width - at;
            const Vector direction = load_up_to(count, vector + at);
            Vector sum = load_up_to(count, vector_gradient + at);
            for (std::int64_t row = 0; row < z.rows; ++row) {
                const Vector factor = broadcast(score_gradient.row(row)[head]);
                float* result = z_gradient.row(row) + at;
                store_up_to(count, hn::MulAdd(factor, direction, load_up_to(count, result)),
                            result);
                sum = hn::MulAdd(factor, load_up_to(count, z.row(row) + at), sum);
            }
            store_up_to(count, sum, vector_gradient + at);
        }
    }
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(sum_weighted_heads);
HWY_EXPORT(dot_heads);
HWY_EXPORT(max_rows);
HWY_EXPORT(score_heads);
HWY_EXPORT(add_score_gradients);

void sum_weighted_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out) {
    HWY_DYNAMIC_DISPATCH(sum_weighted_heads)(tile, weights, x, out);
}

void dot_heads(const EdgeTile& tile, ConstMatrix own, ConstMatrix x, Matrix dots) {
    HWY_DYNAMIC_DISPATCH(dot_heads)(tile, own, x, dots);
}

void max_rows(const EdgeTile& tile, ConstMatrix x, Matrix out, Winners winners) {
    HWY_DYNAMIC_DISPATCH(max_rows)(tile, x, out, winners);
}

void score_heads(ConstMatrix z, const float* vector, Matrix scores) {
    HWY_DYNAMIC_DISPATCH(score_heads)(z, vector, scores);
}

void add_score_gradients(ConstMatrix z, const float* vector, ConstMatrix score_gradient,
                         Matrix z_gradient, float* vector_gradient) {
    HWY_DYNAMIC_DISPATCH(add_score_gradients)(z, vector, score_gradient, z_gradient,
                                              vector_gradient);
}

}  // namespace edgewise
#endif
