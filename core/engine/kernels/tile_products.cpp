#include "core/engine/kernels/tile_products.h"

#include <algorithm>
#include <bit>

#include "core/base/buffer_pool.h"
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

/// Six rows by two vectors: twelve accumulators hide the multiply-add's latency on two pipes.
constexpr int product_rows = 6;
constexpr std::int64_t panel_width = 2 * lanes;
/// About as many steps as memory needs to deliver one prefetch of an upcoming row.
constexpr std::int64_t steps_between_prefetches = 16;
constexpr std::int64_t bytes_per_prefetch = 512;

class RowPrefetcher {
public:
    explicit RowPrefetcher(const UpcomingRows& upcoming)
        : x_(upcoming.bytes), next_(upcoming.rows.data()), end_(next_ + upcoming.rows.size()) {}

    HWY_INLINE void request_piece() {
        if (next_ == end_) return;
        const auto count = std::min(bytes_per_prefetch, x_.columns - column_);
        prefetch_bytes(x_.row(*next_) + column_, count);
        column_ += count;
        if (column_ == x_.columns) {
            column_ = 0;
            ++next_;
        }
    }

private:
    MatrixView<const std::byte> x_;
    const std::int32_t* next_;
    const std::int32_t* end_;
    std::int64_t column_ = 0;
};

/// A short last group repeats the tile's last row, so that remainders need no separate kernels.
HWY_NOINLINE void multiply_row_group(const std::array<ConstMatrix, 2>& left, std::int64_t first_row,
                                     const float* panel, Matrix out, RowPrefetcher& prefetcher) {
    const auto row_index = [&](int i) { return std::min(first_row + i, out.rows - 1); };
    Vector low[product_rows];
    Vector high[product_rows];
    EDGEWISE_UNROLLED_FOR (int i = 0; i < product_rows; ++i) low[i] = high[i] = broadcast(0);
    for (const auto& part : left) {
        const float* rows[product_rows];
        EDGEWISE_UNROLLED_FOR (int i = 0; i < product_rows; ++i) rows[i] = part.row(row_index(i));
        for (std::int64_t k = 0; k < part.columns;) {
            prefetcher.request_piece();
            const auto pause = std::min(k + steps_between_prefetches, part.columns);
            for (; k < pause; ++k, panel += panel_width) {
                const Vector low_weights = load(panel);
                const Vector high_weights = load(panel + lanes);
                EDGEWISE_UNROLLED_FOR (int i = 0; i < product_rows; ++i) {
                    const Vector input = broadcast(rows[i][k]);
                    low[i] = hn::MulAdd(input, low_weights, low[i]);
                    high[i] = hn::MulAdd(input, high_weights, high[i]);
                }
            }
        }
    }
    const bool whole = out.columns == panel_width;
    float spill[product_rows][panel_width];
    EDGEWISE_UNROLLED_FOR (int i = 0; i < product_rows; ++i) {
        float* to = whole ? out.row(row_index(i)) : spill[i];
        store(low[i], to);
        store(high[i], to + lanes);
    }
    for (int i = 0; !whole && i < product_rows; ++i) {
        std::copy_n(spill[i], out.columns, out.row(row_index(i)));
    }
}

void multiply_tile(const std::array<ConstMatrix, 2>& left, const PackedWeights& weights, Matrix out,
                   const UpcomingRows& upcoming) {
    RowPrefetcher prefetcher(upcoming);
    for (std::int64_t column = 0; column < out.columns; column += panel_width) {
        const auto strip = out.column_range(column, std::min(column + panel_width, out.columns));
        for (std::int64_t row = 0; row < out.rows; row += product_rows) {
            multiply_row_group(left, row, weights.panel(column), strip, prefetcher);
        }
    }
}

/// Multiplies `Columns` columns of x by one panel of the gradient.
template <int Columns>
struct AddTransposedPanel {
    template <bool Whole>
    static void run(std::bool_constant<Whole> /*whole_panel*/, ConstMatrix x, ConstMatrix gradient,
                    Matrix sums, RowPrefetcher* prefetcher) {
        const auto low_count = Whole ? lanes : gradient.columns;
        const auto high_count = Whole ? lanes : std::max<std::int64_t>(gradient.columns - lanes, 0);
        Vector low[Columns];
        Vector high[Columns];
        EDGEWISE_UNROLLED_FOR (int i = 0; i < Columns; ++i) low[i] = high[i] = broadcast(0);
        for (std::int64_t row = 0; row < x.rows;) {
            prefetcher->request_piece();
            for (const auto pause = std::min(row + steps_between_prefetches, x.rows); row < pause;
                 ++row) {
                const Vector low_gradient = load_up_to(low_count, gradient.row(row));
                const Vector high_gradient = load_up_to(high_count, gradient.row(row) + lanes);
                EDGEWISE_UNROLLED_FOR (int i = 0; i < Columns; ++i) {
                    const Vector input = broadcast(x.row(row)[i]);
                    low[i] = hn::MulAdd(input, low_gradient, low[i]);
                    high[i] = hn::MulAdd(input, high_gradient, high[i]);
                }
            }
        }
        EDGEWISE_UNROLLED_FOR (int i = 0; i < Columns; ++i) {
            float* sum = sums.row(i);
            store_up_to(low_count, hn::Add(low[i], load_up_to(low_count, sum)), sum);
            store_up_to(high_count, hn::Add(high[i], load_up_to(high_count, sum + lanes)),
                        sum + lanes);
        }
    }
};

void add_transposed_product(ConstMatrix x, ConstMatrix gradient, Matrix sums,
                            const UpcomingRows& upcoming) {
    RowPrefetcher prefetcher(upcoming);
    for (std::int64_t first = 0; first < gradient.columns; first += panel_width) {
        const auto last = std::min(first + panel_width, gradient.columns);
        for (std::int64_t begin = 0; begin < x.columns; begin += product_rows) {
            const auto end = std::min(begin + product_rows, x.columns);
            const auto run = [&](auto whole) HWY_ATTR {
                run_unrolled<AddTransposedPanel, product_rows>(
                    end - begin, whole, x.column_range(begin, end),
                    gradient.column_range(first, last),
                    sums.row_range(begin, end).column_range(first, last), &prefetcher);
            };
            last - first == panel_width ? run(std::true_type()) : run(std::false_type());
        }
    }
}

template <int Vectors>
struct AddOuterProducts {
    static void run(ConstMatrix inputs, Matrix sums, ConstMatrix gradient,
                    const std::uint64_t* non_zero_rows, RowPrefetcher* prefetchers) {
        for (std::int64_t column = 0; column < gradient.columns; ++column) {
            prefetchers[column % 2].request_piece();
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
    std::array prefetchers{RowPrefetcher(upcoming[0]), RowPrefetcher(upcoming[1])};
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
                                         prefetchers.data());
    }
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(multiply_tile);
HWY_EXPORT(add_transposed_product);
HWY_EXPORT(add_outer_products);

UpcomingRows UpcomingRows::from(ConstMatrix matrix, std::int64_t first_row, std::int64_t count) {
    if (!matrix) return {};
    return {matrix.row_range(first_row, matrix.rows),
            first_rows(std::min(count, matrix.rows - first_row))};
}

PackedWeights::PackedWeights(std::int64_t inputs, std::int64_t outputs)
    : inputs_(inputs),
      panel_width_(2 * vector_lanes()),
      values_(std::static_pointer_cast<float>(pooled_buffer(
          sizeof(float) * inputs * divide_up(outputs, panel_width_) * panel_width_))) {}

void multiply_tile(const std::array<ConstMatrix, 2>& left, const PackedWeights& weights, Matrix out,
                   const UpcomingRows& upcoming) {
    HWY_DYNAMIC_DISPATCH(multiply_tile)(left, weights, out, upcoming);
}

void add_transposed_product(ConstMatrix x, ConstMatrix gradient, Matrix sums,
                            const UpcomingRows& upcoming) {
    HWY_DYNAMIC_DISPATCH(add_transposed_product)(x, gradient, sums, upcoming);
}

void add_outer_products(ConstMatrix gradient, ConstMatrix inputs, Matrix sums,
                        const std::array<UpcomingRows, 2>& upcoming) {
    HWY_DYNAMIC_DISPATCH(add_outer_products)(gradient, inputs, sums, upcoming);
}

}  // namespace edgewise
#endif
