#include "core/engine/kernels/tile_products.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/engine/kernels/row_vectors.h"
#include "core/machine/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/tile_products.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

/// A product keeps six rows by a panel's vectors in registers. AVX-512 has 32 of them, and the
/// other instruction sets are given 16.
constexpr int product_rows = 6;
constexpr int widest_panel = lanes == 16 ? 4 : 2;
/// A panel may not fit in the first-level cache, so it is prefetched this many steps ahead.
constexpr std::int64_t panel_steps_ahead = 8;
/// Six multiply-adds for each of this many vectors take about as long as memory needs to deliver
/// one piece of the upcoming rows.
constexpr std::int64_t vectors_between_prefetches = lanes == 16 ? 128 : 32;
constexpr std::int64_t bytes_per_prefetch = 16 * vectors_between_prefetches;

/// Prefetches the first list of upcoming rows and then the second, a piece at a time.
class RowPrefetcher {
public:
    explicit RowPrefetcher(const std::array<UpcomingRows, 2>& upcoming)
        : now_(upcoming[0]), later_(upcoming[1]) {}

    HWY_INLINE void request_piece() {
        for (auto left = bytes_per_prefetch; left > bytes_per_prefetch / 2;) {
            if (now_.rows.empty()) {
                if (later_.rows.empty()) return;
                now_ = std::exchange(later_, {});
            }
            const auto count = std::min(left, now_.bytes.columns - column_);
            prefetch_bytes(now_.bytes.row(now_.rows.front()) + column_, count);
            left -= count;
            column_ += count;
            if (column_ < now_.bytes.columns) return;
            column_ = 0;
            now_.rows = now_.rows.subspan(1);
        }
    }

private:
    UpcomingRows now_;
    UpcomingRows later_;
    std::int64_t column_ = 0;
};

/// Calls `visit(begin, end)` with the columns of each panel. The panels are about equally wide.
HWY_INLINE void for_each_panel(std::int64_t columns, const auto& visit) {
    const auto vectors = divide_up(columns, lanes);
    const auto panels = divide_up(vectors, widest_panel);
    for (std::int64_t panel = 0; panel < panels; ++panel) {
        visit(share_start(vectors, panel, panels) * lanes,
              std::min(share_start(vectors, panel + 1, panels) * lanes, columns));
    }
}

/// One vector of words for step `step` of a product that runs down the rows of `matrix`. A word is
/// a float, or the bfloat16 values of two consecutive rows.
HWY_INLINE Vector words_of(ConstMatrix matrix, Precision precision, std::int64_t step,
                           std::int64_t column) {
    const auto count = matrix.columns - column;
    if (precision == Precision::Float32) return load_up_to(count, matrix.row(step) + column);
    const auto rounded = [&](std::int64_t row) HWY_ATTR {
        if (row == matrix.rows) return hn::Zero(Words());
        return hn::PromoteTo(Words(),
                             rounded_to_bfloat16(load_up_to(count, matrix.row(row) + column)));
    };
    return hn::BitCast(Floats(),
                       hn::Or(rounded(2 * step), hn::ShiftLeft<16>(rounded(2 * step + 1))));
}

/// Writes the words of some columns, step by step. Returns the end of what it has written.
HWY_INLINE float* write_words(ConstMatrix columns, Precision precision, std::int64_t steps,
                              float* to) {
    for (std::int64_t step = 0; step < steps; ++step) {
        for (std::int64_t column = 0; column < columns.columns; column += lanes, to += lanes)
            store(words_of(columns, precision, step, column), to);
    }
    return to;
}

void pack_panels(ConstMatrix weights, Precision precision, Matrix words) {
    float* next = words.data;
    for_each_panel(weights.columns, [&](std::int64_t begin, std::int64_t end) HWY_ATTR {
        next = write_words(weights.column_range(begin, end), precision, words.rows, next);
    });
}

/// The left factor of a product. Its word for an output row and a step is at
/// `data[row * row_stride + step * step_stride]`.
struct Factor {
    const float* data = nullptr;
    std::int64_t row_stride = 0;
    std::int64_t step_stride = 0;
    std::int64_t steps = 0;
};

struct Product {
    /// The second factor's steps follow the first's.
    std::array<Factor, 2> left;
    /// Whether to add to the output instead of overwriting it.
    bool adds = false;
};

template <Precision precision>
struct RowGroup {
    static HWY_INLINE Vector multiply_add(Vector a, Vector b, Vector sum) {
        if constexpr (precision == Precision::Bfloat16) return add_pair_products(a, b, sum);
        return hn::MulAdd(a, b, sum);
    }

    /// Computes one panel of the output, six rows at a time. A short last group repeats its last
    /// row, so that remainders need no separate kernels.
    template <int Vectors>
    struct Kernel {
        using Sums = Vector[product_rows][Vectors];

        static HWY_INLINE void take_step(const float* const (&rows)[product_rows], std::int64_t at,
                                         const float* panel, Sums& sums) {
            Vector weights[Vectors];
            EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                weights[v] = load(panel + v * lanes);
                if constexpr (lanes == floats_per_line)
                    __builtin_prefetch(panel + (panel_steps_ahead * Vectors + v) * lanes);
            }
            EDGEWISE_UNROLLED_FOR (int i = 0; i < product_rows; ++i) {
                const Vector input = broadcast(rows[i][at]);
                EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v)
                    sums[i][v] = multiply_add(input, weights[v], sums[i][v]);
            }
        }

        static HWY_INLINE void write(const Sums& sums, bool adds, const Matrix& out) {
            EDGEWISE_UNROLLED_FOR (int i = 0; i < product_rows; ++i) {
                if (i >= out.rows) continue;
                EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                    const auto count = v + 1 < Vectors ? lanes : out.columns - v * lanes;
                    float* to = out.row(i) + v * lanes;
                    store_up_to(count,
                                adds ? hn::Add(sums[i][v], load_up_to(count, to)) : sums[i][v], to);
                }
            }
        }

        static HWY_NOINLINE void run(const Product& product, const float* panel, const Matrix& out,
                                     RowPrefetcher* prefetcher) {
            for (std::int64_t row = 0; row < out.rows; row += product_rows)
                run_rows(product, row, panel, out.row_range(row, out.rows), prefetcher);
        }

        static HWY_INLINE void run_rows(const Product& product, std::int64_t first_row,
                                        const float* panel, const Matrix& out,
                                        RowPrefetcher* prefetcher) {
            // The output's lines arrive during the arithmetic, so that the stores need not wait.
            for (std::int64_t i = 0; i < std::min<std::int64_t>(product_rows, out.rows); ++i) {
                for (std::int64_t at = 0; at < Vectors * lanes; at += floats_per_line)
                    __builtin_prefetch(out.row(i) + at, 1);
            }
            Sums sums;
            EDGEWISE_UNROLLED_FOR (auto& row : sums) {
                EDGEWISE_UNROLLED_FOR (auto& sum : row) sum = broadcast(0);
            }
            for (const auto& factor : product.left) {
                const float* rows[product_rows];
                EDGEWISE_UNROLLED_FOR (std::int64_t i = 0; i < product_rows; ++i)
                    rows[i] =
                        factor.data + (first_row + std::min(i, out.rows - 1)) * factor.row_stride;
                for (std::int64_t at = 0, left = factor.steps; left > 0;) {
                    prefetcher->request_piece();
                    const auto steps = std::min(left, vectors_between_prefetches / Vectors);
                    left -= steps;
                    for (const float* pause = panel + steps * Vectors * lanes; panel != pause;
                         panel += Vectors * lanes, at += factor.step_stride)
                        take_step(rows, at, panel, sums);
                }
            }
            write(sums, product.adds, out);
        }
    };
};

template <Precision precision>
void multiply_panels(const Product& product, const PackedWeights& right, Matrix out,
                     const std::array<UpcomingRows, 2>& upcoming) {
    RowPrefetcher prefetcher(upcoming);
    for_each_panel(out.columns, [&](std::int64_t begin, std::int64_t end) HWY_ATTR {
        run_unrolled<RowGroup<precision>::template Kernel, widest_panel>(
            divide_up(end - begin, lanes), product, right.panel(begin),
            out.column_range(begin, end), &prefetcher);
    });
}

void multiply_tile(const std::array<ConstMatrix, 2>& left, const PackedWeights& weights, Matrix out,
                   const std::array<UpcomingRows, 2>& upcoming) {
    if (weights.precision() == Precision::Float32) {
        const auto factor = [](ConstMatrix part) {
            return Factor{part.data, part.stride, 1, part.columns};
        };
        multiply_panels<Precision::Float32>({{factor(left[0]), factor(left[1])}}, weights, out,
                                            upcoming);
        return;
    }
    const auto steps = divide_up(left[0].columns + left[1].columns, 2);
    const ScratchMatrix pairs(out.rows, divide_up(steps, lanes) * lanes);
    for (std::int64_t row = 0; row < out.rows; ++row) {
        // With an odd width, the last word's second half must be zero.
        pairs.row(row)[steps - 1] = 0;
        auto* to = reinterpret_cast<Bfloat*>(pairs.row(row));
        store_row(left[0].row(row), left[0].columns, to);
        store_row(left[1].row(row), left[1].columns, to + left[0].columns);
    }
    multiply_panels<Precision::Bfloat16>({{Factor{pairs.data, pairs.stride, 1, steps}}}, weights,
                                         out, upcoming);
}

void add_transposed_product(ConstMatrix left, ConstMatrix right, Matrix sums, Precision precision,
                            const std::array<UpcomingRows, 2>& upcoming) {
    const PackedWeights panels(right, precision);
    if (precision == Precision::Float32) {
        multiply_panels<Precision::Float32>({{Factor{left.data, 1, left.stride, left.rows}}, true},
                                            panels, sums, upcoming);
        return;
    }
    const ScratchMatrix pairs(divide_up(left.rows, 2), divide_up(left.columns, lanes) * lanes);
    write_words(left, precision, pairs.rows, pairs.data);
    multiply_panels<Precision::Bfloat16>({{Factor{pairs.data, 1, pairs.stride, pairs.rows}}, true},
                                         panels, sums, upcoming);
}

template <int Vectors>
struct AddOuterProducts {
    static void run(ConstMatrix inputs, Matrix sums, ConstMatrix gradient,
                    const std::uint64_t* non_zero_rows, RowPrefetcher* prefetcher) {
        for (std::int64_t column = 0; column < gradient.columns; ++column) {
            prefetcher->request_piece();
            if (non_zero_rows[column] == 0) continue;
            float* total = sums.row(column);
            Vector strip[Vectors];
            EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) strip[v] = load(total + v * lanes);
            for (auto rows = non_zero_rows[column]; rows != 0; rows &= rows - 1) {
                const int row = std::countr_zero(rows);
                const Vector factor = broadcast(gradient.row(row)[column]);
                const float* input = inputs.row(row);
                EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                    strip[v] = hn::MulAdd(factor, load(input + v * lanes), strip[v]);
                }
            }
            EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) store(strip[v], total + v * lanes);
        }
    }
};

/// For each of `lanes` columns, a bit for each of up to 32 rows in which it is not zero.
HWY_INLINE void find_non_zero_rows(ConstMatrix strip, std::uint32_t* bits) {
    const Words words;
    auto found = hn::Zero(words);
    for (auto row = strip.rows - 1; row >= 0; --row) {
        const auto is_zero = hn::RebindMask(words, hn::Eq(load(strip.row(row)), broadcast(0)));
        found = hn::Or(hn::Add(found, found), hn::IfThenZeroElse(is_zero, hn::Set(words, 1)));
    }
    hn::StoreU(found, words, bits);
}

void add_outer_products(ConstMatrix gradient, ConstMatrix inputs, Matrix sums,
                        const std::array<UpcomingRows, 2>& upcoming) {
    RowPrefetcher prefetcher(upcoming);
    constexpr std::int64_t columns_at_once = 256;
    const auto half = std::min<std::int64_t>(gradient.rows, 32);
    for (std::int64_t first = 0; first < gradient.columns; first += columns_at_once) {
        const auto last = std::min(first + columns_at_once, gradient.columns);
        const auto piece = gradient.column_range(first, last);
        std::uint64_t non_zero_rows[columns_at_once];
        for (std::int64_t column = 0; column < piece.columns; column += lanes) {
            const auto strip = piece.column_range(column, column + lanes);
            std::uint32_t low[lanes];
            std::uint32_t high[lanes];
            find_non_zero_rows(strip.row_range(0, half), low);
            find_non_zero_rows(strip.row_range(half, strip.rows), high);
            for (std::int64_t lane = 0; lane < lanes; ++lane) {
                non_zero_rows[column + lane] = (std::uint64_t{high[lane]} << 32U) | low[lane];
            }
        }
        const std::uint64_t* masks = non_zero_rows;
        for_each_strip<AddOuterProducts>(inputs, sums.row_range(first, last), piece, masks,
                                         &prefetcher);
    }
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(pack_panels);
HWY_EXPORT(multiply_tile);
HWY_EXPORT(add_transposed_product);
HWY_EXPORT(add_outer_products);

UpcomingRows::UpcomingRows(const InputRows& matrix, std::span<const std::int32_t> wanted)
    : rows(wanted) {
    std::visit(
        [&]<typename T>(MatrixView<T> view) {
            constexpr std::int64_t size = sizeof(T);
            bytes = {reinterpret_cast<const std::byte*>(view.data), view.rows, view.columns * size,
                     view.stride * size};
        },
        matrix);
}

UpcomingRows UpcomingRows::from(const InputRows& matrix, std::int64_t first_row,
                                std::int64_t count) {
    UpcomingRows upcoming(matrix, {});
    if (!upcoming.bytes) return {};
    upcoming.bytes = upcoming.bytes.row_range(first_row, upcoming.bytes.rows);
    upcoming.rows = first_rows(std::min(count, upcoming.bytes.rows));
    return upcoming;
}

PackedWeights::PackedWeights(ConstMatrix weights, Precision precision)
    : precision_(precision),
      words_(divide_up(weights.rows, precision == Precision::Bfloat16 ? 2 : 1),
             divide_up(weights.columns, vector_lanes()) * vector_lanes()) {
    HWY_DYNAMIC_DISPATCH(pack_panels)(weights, precision, words_);
}

void multiply_tile(const std::array<ConstMatrix, 2>& left, const PackedWeights& weights, Matrix out,
                   const std::array<UpcomingRows, 2>& upcoming) {
    HWY_DYNAMIC_DISPATCH(multiply_tile)(left, weights, out, upcoming);
}

void add_transposed_product(ConstMatrix left, ConstMatrix right, Matrix sums, Precision precision,
                            const std::array<UpcomingRows, 2>& upcoming) {
    HWY_DYNAMIC_DISPATCH(add_transposed_product)(left, right, sums, precision, upcoming);
}

void add_outer_products(ConstMatrix gradient, ConstMatrix inputs, Matrix sums,
                        const std::array<UpcomingRows, 2>& upcoming) {
    HWY_DYNAMIC_DISPATCH(add_outer_products)(gradient, inputs, sums, upcoming);
}

}  // namespace edgewise
#endif
