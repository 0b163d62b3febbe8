#include "core/engine/kernels/head_vectors.h"

#include <cstring>

#include "core/base/parallel.h"
#include "core/machine/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/head_vectors.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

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
    static void run(std::bool_constant<Whole> /*whole_vectors*/, EdgeTile tile, ConstMatrix weights,
                    ConstMatrix x, Matrix out, const Piece* pieces) {
        const auto count = [&](int p) { return Whole ? lanes : pieces[p].count; };
        for (std::int64_t row = 0; row < tile.rows; ++row) {
            const auto begin = tile.begin(row);
            const auto end = tile.end(row);
            for (auto first = begin; first == begin || first < end;
                 first += EdgeTile::summed_at_once) {
                Vector sums[Pieces];
                EDGEWISE_UNROLLED_FOR (auto& sum : sums) sum = broadcast(0);
                for (auto edge = first; edge < std::min(first + EdgeTile::summed_at_once, end);
                     ++edge) {
                    const float* ahead =
                        x.row(tile.column_after(edge, rows_in_flight(Pieces * lanes)));
                    const float* source = x.row(tile.columns[edge]);
                    const float* weight = weights.row(edge);
                    EDGEWISE_UNROLLED_FOR (int p = 0; p < Pieces; ++p) {
                        prefetch(ahead + pieces[p].from);
                        sums[p] =
                            hn::MulAdd(broadcast(weight[pieces[p].head]),
                                       load_up_to(count(p), source + pieces[p].from), sums[p]);
                    }
                }
                EDGEWISE_UNROLLED_FOR (int p = 0; p < Pieces; ++p) {
                    float* total = out.row(row) + pieces[p].to;
                    if (first > begin) sums[p] = hn::Add(sums[p], load_up_to(count(p), total));
                    store_up_to(count(p), sums[p], total);
                }
            }
        }
    }
};

void sum_heads_of_any_width(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out) {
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

/// Adds a vector's blocks of four lanes together.
template <typename Tag>
HWY_INLINE auto sum_of_blocks(Tag /*tag*/, hn::Vec<Tag> vector) {
    if constexpr (hn::MaxLanes(Tag()) <= 4) {
        return vector;
    } else {
#if HWY_TARGET != HWY_SCALAR
        const hn::Half<Tag> half;
        return sum_of_blocks(half,
                             hn::Add(hn::LowerHalf(half, vector), hn::UpperHalf(half, vector)));
#endif
    }
}

/// Stores the sum of the lanes of each of the first `Count` vectors. Adding four up together takes
/// far fewer shuffles than one at a time.
template <int Count>
HWY_INLINE void store_sums_of_lanes(const Vector (&vectors)[4], float* to) {
#if HWY_TARGET == HWY_SCALAR
    for (int i = 0; i < Count; ++i) to[i] = hn::GetLane(vectors[i]);
#else
    const auto fold = [](Vector a, Vector b) HWY_ATTR {
        return hn::Add(hn::InterleaveLower(Floats(), a, b), hn::InterleaveUpper(Floats(), a, b));
    };
    const auto sums =
        sum_of_blocks(Floats(), fold(fold(vectors[0], vectors[2]), fold(vectors[1], vectors[3])));
    float four[4];
    hn::StoreU(sums, hn::CappedTag<float, 4>(), four);
    std::memcpy(to, four, Count * sizeof(float));
#endif
}

/// The width of a head, and the distance between heads in each of two rows.
struct HeadLayout {
    std::int64_t width = 0;
    std::int64_t left_stride = 0;
    std::int64_t right_stride = 0;
};

template <int Heads>
HWY_INLINE void store_dots(const HeadLayout& layout, const float* left, const float* right,
                           float* to) {
    Vector sums[4] = {broadcast(0), broadcast(0), broadcast(0), broadcast(0)};
    const auto add = [&](std::int64_t at, std::int64_t count) HWY_ATTR {
        EDGEWISE_UNROLLED_FOR (int head = 0; head < Heads; ++head) {
            sums[head] =
                hn::MulAdd(load_up_to(count, left + head * layout.left_stride + at),
                           load_up_to(count, right + head * layout.right_stride + at), sums[head]);
        }
    };
    std::int64_t at = 0;
    for (; at + lanes <= layout.width; at += lanes) add(at, lanes);
    if (at < layout.width) add(at, layout.width - at);
    store_sums_of_lanes<Heads>(sums, to);
}

/// Calls the kernel for each group of up to four heads, with the columns that belong to it.
template <template <int> typename Kernel, typename... Arguments>
HWY_INLINE void for_each_four_heads(ConstMatrix left, ConstMatrix right, Matrix dots,
                                    const Arguments&... arguments) {
    const auto width = std::max(left.columns, right.columns) / dots.columns;
    const HeadLayout layout{width, left.columns == width ? 0 : width,
                            right.columns == width ? 0 : width};
    for (std::int64_t first = 0; first < dots.columns; first += 4) {
        const auto last = std::min(first + 4, dots.columns);
        const auto heads_of = [&](ConstMatrix matrix, std::int64_t stride) {
            return matrix.column_range(first * stride, (last - 1) * stride + width);
        };
        run_unrolled<Kernel, 4>(last - first, layout, heads_of(left, layout.left_stride),
                                heads_of(right, layout.right_stride),
                                dots.column_range(first, last), arguments...);
    }
}

template <int Heads>
struct DotsOnEdges {
    static void run(HeadLayout layout, ConstMatrix own, ConstMatrix x, Matrix dots,
                    const EdgeTile& tile) {
        // With a constant width, the loop over a head's vectors disappears.
        const auto [width, own_stride, x_stride] = layout;
        if (width == lanes) {
            sweep({lanes, own_stride, x_stride}, own, x, dots, tile);
        } else if (width == 2 * lanes) {
            sweep({2 * lanes, own_stride, x_stride}, own, x, dots, tile);
        } else {
            sweep(layout, own, x, dots, tile);
        }
    }

    static HWY_INLINE void sweep(HeadLayout layout, ConstMatrix own, ConstMatrix x, Matrix dots,
                                 EdgeTile tile) {
        const auto distance = rows_in_flight(x.columns);
        for (std::int64_t row = 0; row < tile.rows; ++row) {
            prefetch_floats(own.row(std::min(row + 2, tile.rows - 1)), own.columns);
            for (auto edge = tile.begin(row), end = tile.end(row); edge < end; ++edge) {
                const float* ahead = x.row(tile.column_after(edge, distance));
                prefetch_floats(ahead, x.columns);
                store_dots<Heads>(layout, own.row(row), x.row(tile.columns[edge]), dots.row(edge));
            }
        }
    }
};

void dot_heads(const EdgeTile& tile, ConstMatrix own, ConstMatrix x, Matrix dots) {
    for_each_four_heads<DotsOnEdges>(own, x, dots, tile);
}

struct NothingElse {};

/// A weighted sum over heads of `PerHead` whole vectors, so that offsets are compile-time
/// constants. It also computes what `Also` asks for while the rows are in registers.
template <int PerHead, bool OneHeadForAll, typename Also>
struct WholeHeads {
    static constexpr bool sums_twice = std::is_same_v<Also, SecondSum>;
    static constexpr bool takes_dots = std::is_same_v<Also, EdgeDots>;
    static constexpr std::int64_t width = PerHead * lanes;
    static constexpr int most_heads =
        std::clamp(most_pieces / PerHead / (sums_twice ? 2 : 1), 1, 4);

    template <int Heads>
    struct Kernel {
        static constexpr int pieces = Heads * PerHead;
        static constexpr int floats_read = (OneHeadForAll ? PerHead : pieces) * lanes;
        using Sums = Vector[sums_twice ? 2 : 1][pieces];

        static HWY_INLINE void add_edge(std::int64_t row, std::int64_t edge, const float* weight,
                                        const float* source, const Also& also, Sums& sums) {
            [[maybe_unused]] Vector products[4] = {broadcast(0), broadcast(0), broadcast(0),
                                                   broadcast(0)};
            EDGEWISE_UNROLLED_FOR (int p = 0; p < pieces; ++p) {
                const int head = p / PerHead;
                const Vector value = load(source + p * lanes % floats_read);
                sums[0][p] = hn::MulAdd(broadcast(weight[head]), value, sums[0][p]);
                if constexpr (sums_twice)
                    sums[1][p] =
                        hn::MulAdd(broadcast(also.weights.row(edge)[head]), value, sums[1][p]);
                if constexpr (takes_dots)
                    products[head] =
                        hn::MulAdd(load(also.own.row(row) + p * lanes), value, products[head]);
            }
            if constexpr (takes_dots) store_sums_of_lanes<Heads>(products, also.dots.row(edge));
        }

        static HWY_INLINE void keep(const Vector (&sums)[pieces], bool adds, float* to) {
            EDGEWISE_UNROLLED_FOR (int p = 0; p < pieces; ++p)
                store(adds ? hn::Add(sums[p], load(to + p * lanes)) : sums[p], to + p * lanes);
        }

        static void run(EdgeTile tile, ConstMatrix weights, ConstMatrix x, Matrix out, Also also) {
            for (std::int64_t row = 0; row < tile.rows; ++row) {
                const auto begin = tile.begin(row);
                const auto end = tile.end(row);
                if constexpr (takes_dots)
                    prefetch_floats(also.own.row(std::min(row + 2, tile.rows - 1)), pieces * lanes);
                for (auto first = begin; first == begin || first < end;
                     first += EdgeTile::summed_at_once) {
                    Sums sums;
                    EDGEWISE_UNROLLED_FOR (auto& set : sums) {
                        EDGEWISE_UNROLLED_FOR (auto& sum : set) sum = broadcast(0);
                    }
                    for (auto edge = first; edge < std::min(first + EdgeTile::summed_at_once, end);
                         ++edge) {
                        prefetch_floats(x.row(tile.column_after(edge, rows_in_flight(floats_read))),
                                        floats_read);
                        add_edge(row, edge, weights.row(edge), x.row(tile.columns[edge]), also,
                                 sums);
                    }
                    keep(sums[0], first > begin, out.row(row));
                    if constexpr (sums_twice) keep(sums[1], first > begin, also.out.row(row));
                }
            }
        }
    };

    static void run(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out,
                    const Also& also) {
        for (std::int64_t first = 0; first < weights.columns; first += most_heads) {
            const auto last = std::min(first + most_heads, weights.columns);
            const auto values = [&](auto matrix) {
                return matrix.column_range(first * width, last * width);
            };
            auto part = also;
            if constexpr (sums_twice)
                part = {also.weights.column_range(first, last), values(also.out)};
            if constexpr (takes_dots)
                part = {values(also.own), also.dots.column_range(first, last)};
            run_unrolled<Kernel, most_heads>(last - first, tile, weights.column_range(first, last),
                                             OneHeadForAll ? x : values(x), values(out), part);
        }
    }
};

/// False if the heads are not 1, 2 or 4 whole vectors.
template <int PerHead = 4, typename Also>
bool sum_whole_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out,
                     const Also& also) {
    if (out.columns == weights.columns * PerHead * lanes) {
        x.columns < out.columns
            ? WholeHeads<PerHead, true, Also>::run(tile, weights, x, out, also)
            : WholeHeads<PerHead, false, Also>::run(tile, weights, x, out, also);
        return true;
    }
    if constexpr (PerHead > 1) return sum_whole_heads<PerHead / 2>(tile, weights, x, out, also);
    return false;
}

void sum_weighted_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out) {
    if (!sum_whole_heads(tile, weights, x, out, NothingElse()))
        sum_heads_of_any_width(tile, weights, x, out);
}

void sum_heads_twice(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out,
                     const SecondSum& also) {
    if (sum_whole_heads(tile, weights, x, out, also)) return;
    sum_heads_of_any_width(tile, weights, x, out);
    sum_heads_of_any_width(tile, also.weights, x, also.out);
}

void sum_and_dot_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out,
                       const EdgeDots& also) {
    if (also.own.columns == out.columns && sum_whole_heads(tile, weights, x, out, also)) return;
    HWY_NAMESPACE::dot_heads(tile, also.own, x, also.dots);
    sum_heads_of_any_width(tile, weights, x, out);
}

template <int Heads>
struct DotsOfRows {
    static void run(HeadLayout layout, ConstMatrix left, ConstMatrix right, Matrix dots) {
        for (std::int64_t row = 0; row < dots.rows; ++row)
            store_dots<Heads>(layout, left.row(row), right.row(row), dots.row(row));
    }
};

/// Each vector needs a second register for its argmax.
constexpr int widest_max_strip = 4;

template <int Vectors>
struct MaxStrip {
    static void run(EdgeTile tile, ConstMatrix x, Matrix out, Winners winners) {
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
                const float* ahead =
                    x.row(tile.column_after(edge, rows_in_flight(Vectors * lanes)));
                const float* source = x.row(tile.columns[edge]);
                const auto column = hn::Set(integers, tile.columns[edge]);
                EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                    prefetch(ahead + v * lanes);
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

void dot_row_heads(ConstMatrix left, ConstMatrix right, Matrix dots) {
    for_each_four_heads<DotsOfRows>(left, right, dots);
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
HWY_EXPORT(sum_heads_twice);
HWY_EXPORT(sum_and_dot_heads);
HWY_EXPORT(dot_heads);
HWY_EXPORT(max_rows);
HWY_EXPORT(dot_row_heads);
HWY_EXPORT(add_score_gradients);

void sum_weighted_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out) {
    HWY_DYNAMIC_DISPATCH(sum_weighted_heads)(tile, weights, x, out);
}
void sum_weighted_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out,
                        const SecondSum& also) {
    HWY_DYNAMIC_DISPATCH(sum_heads_twice)(tile, weights, x, out, also);
}
void sum_weighted_heads(const EdgeTile& tile, ConstMatrix weights, ConstMatrix x, Matrix out,
                        const EdgeDots& also) {
    HWY_DYNAMIC_DISPATCH(sum_and_dot_heads)(tile, weights, x, out, also);
}

void dot_heads(const EdgeTile& tile, ConstMatrix own, ConstMatrix x, Matrix dots) {
    HWY_DYNAMIC_DISPATCH(dot_heads)(tile, own, x, dots);
}

void max_rows(const EdgeTile& tile, ConstMatrix x, Matrix out, Winners winners) {
    HWY_DYNAMIC_DISPATCH(max_rows)(tile, x, out, winners);
}

void dot_row_heads(ConstMatrix left, ConstMatrix right, Matrix dots) {
    HWY_DYNAMIC_DISPATCH(dot_row_heads)(left, right, dots);
}

void add_score_gradients(ConstMatrix z, const float* vector, ConstMatrix score_gradient,
                         Matrix z_gradient, float* vector_gradient) {
    HWY_DYNAMIC_DISPATCH(add_score_gradients)(z, vector, score_gradient, z_gradient,
                                              vector_gradient);
}

}  // namespace edgewise
#endif
