#include "core/kernels/tiles.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

#include "core/base/buffer_pool.h"
#include "core/base/parallel.h"
#include "core/kernels/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/tiles.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

/// As many accumulators as leave AVX2's sixteen registers room for the operands.
constexpr int widest_strip = 13;

/// Cuts the columns of `in` and `out` into strips that fit the registers, and runs the kernel on
/// each. A strip's last vector ends with the strip, so it may overlap the one before it.
template <template <int> typename Kernel, typename... Arguments>
void for_each_strip(auto in, Matrix out, const Arguments&... arguments) {
    const auto vectors = divide_up(out.columns, lanes);
    const auto strips = divide_up(vectors, widest_strip);
    for (std::int64_t strip = 0; strip < strips; ++strip) {
        const auto begin = vectors * strip / strips * lanes;
        const auto end = std::min(vectors * (strip + 1) / strips * lanes, out.columns);
        run_unrolled<Kernel, widest_strip>(divide_up(end - begin, lanes),
                                           in.column_range(begin, end),
                                           out.column_range(begin, end), arguments...);
    }
}

template <int Vectors>
struct SumRows {
    static constexpr std::int64_t rows_ahead = rows_in_flight(Vectors * lanes);

    template <typename T>
    static void run(MatrixView<T> x, Matrix out, const Adjacency& edges, std::int64_t first_row) {
        constexpr int per_line = 64 / sizeof(T);
        const auto last = out.columns - lanes;
        const auto* columns = edges.columns.data();
        const float* weights = edges.weights.empty() ? nullptr : edges.weights.data();
        const auto final_entry = std::ssize(edges.columns) - 1;
        for (std::int64_t i = 0; i < out.rows; ++i) {
            const auto row = first_row + i;
            Vector sums[Vectors];
            EDGEWISE_UNROLLED_FOR (auto& sum : sums) sum = broadcast(0);
            for (auto entry = edges.offsets[row]; entry < edges.offsets[row + 1]; ++entry) {
                const T* ahead = x.row(columns[std::min(entry + rows_ahead, final_entry)]);
                EDGEWISE_UNROLLED_FOR (int at = 0; at < Vectors * lanes; at += per_line) {
                    prefetch(ahead + at);
                }
                prefetch(ahead + out.columns - 1);
                const T* source = x.row(columns[entry]);
                const Vector weight = broadcast(weights != nullptr ? weights[entry] : 1);
                EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                    sums[v] = hn::MulAdd(
                        weight, load(source + (v + 1 < Vectors ? v * lanes : last)), sums[v]);
                }
            }
            const Vector scale = broadcast(edges.row_scales.empty() ? 1 : edges.row_scales[row]);
            EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                store(hn::Mul(sums[v], scale), out.row(i) + (v + 1 < Vectors ? v * lanes : last));
            }
        }
    }
};

template <typename T>
void sum_narrow_rows(const Adjacency& edges, std::int64_t first_row, MatrixView<T> x, Matrix out) {
    for (std::int64_t i = 0; i < out.rows; ++i) {
        const auto row = first_row + i;
        std::array<float, lanes> sums{};
        for (auto entry = edges.offsets[row]; entry < edges.offsets[row + 1]; ++entry) {
            const float weight = edges.weights.empty() ? 1 : edges.weights[entry];
            const T* source = x.row(edges.columns[entry]);
            for (std::int64_t j = 0; j < out.columns; ++j) sums[j] += weight * float(source[j]);
        }
        const float scale = edges.row_scales.empty() ? 1 : edges.row_scales[row];
        for (std::int64_t j = 0; j < out.columns; ++j) out.row(i)[j] = sums[j] * scale;
    }
}

template <typename T>
void sum_any_rows(const Adjacency& edges, std::int64_t first_row, MatrixView<T> x, Matrix out) {
    if (out.columns < lanes) {
        sum_narrow_rows(edges, first_row, x, out);
    } else {
        for_each_strip<SumRows>(x, out, edges, first_row);
    }
}

void sum_rows(const Adjacency& edges, std::int64_t first_row, ConstMatrix x, Matrix out) {
    sum_any_rows(edges, first_row, x, out);
}
void sum_half_rows(const Adjacency& edges, std::int64_t first_row, HalfMatrix x, Matrix out) {
    sum_any_rows(edges, first_row, x, out);
}

template <typename T>
void pick_any_rows(std::span<const std::int32_t> rows, MatrixView<T> x, Matrix out) {
    const auto last = out.columns - lanes;
    for (std::int64_t i = 0; i < out.rows; ++i) {
        const T* from = x.row(rows[i]);
        float* to = out.row(i);
        if (last < 0) {
            std::transform(from, from + out.columns, to, [](T value) { return float(value); });
            continue;
        }
        for (std::int64_t at = 0; at < last; at += lanes) store(load(from + at), to + at);
        store(load(from + last), to + last);
    }
}

void pick_rows(std::span<const std::int32_t> rows, ConstMatrix x, Matrix out) {
    pick_any_rows(rows, x, out);
}
void pick_half_rows(std::span<const std::int32_t> rows, HalfMatrix x, Matrix out) {
    pick_any_rows(rows, x, out);
}

void add_rows(ConstMatrix addend, Matrix out) {
    for (std::int64_t i = 0; i < out.rows; ++i) {
        const float* from = addend.row(i);
        float* to = out.row(i);
        std::int64_t j = 0;
        for (; j + lanes <= out.columns; j += lanes)
            store(hn::Add(load(to + j), load(from + j)), to + j);
        for (; j < out.columns; ++j) to[j] += from[j];
    }
}

/// DropoutMask::keeps, for the elements whose counters these are.
HWY_INLINE auto kept_lanes(hn::Vec<Words> bits, const DropoutMask& mask) {
    const Words words;
    const hn::RebindToSigned<Words> integers;
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)),
                   hn::Set(words, DropoutMask::first_multiplier));
    bits = hn::Xor(bits, hn::Set(words, mask.salt));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<15>(bits)),
                   hn::Set(words, DropoutMask::second_multiplier));
    const auto below_threshold = hn::Set(integers, static_cast<std::int32_t>(mask.threshold) - 1);
    return hn::RebindMask(Floats(),
                          hn::Gt(hn::BitCast(integers, hn::ShiftRight<8>(bits)), below_threshold));
}

/// Each vector's PassedBits are its mask, in whole bytes.
constexpr std::int64_t mask_bytes = divide_up(lanes, 8);

std::int64_t passed_words(std::int64_t width) {
    return divide_up(divide_up(width, lanes) * mask_bytes, 4);
}

/// Passes each vector of a row through `visit`. A short last one goes through a buffer.
template <typename Visit>
HWY_INLINE void map_row(const float* from, float* to, std::int64_t count, const Visit& visit) {
    std::int64_t at = 0;
    for (; at + lanes <= count; at += lanes) store(visit(load(from + at)), to + at);
    if (at == count) return;
    float rest[lanes] = {};
    std::copy(from + at, from + count, rest);
    store(visit(load(rest)), rest);
    std::copy_n(rest, count - at, to + at);
}

void activate_rows(const Activation& activation, std::int64_t first_row, Matrix tile,
                   PassedBits passed) {
    if (activation.is_identity()) return;
    const Words words;
    const auto first_counters =
        hn::Mul(hn::Iota(words, 0), hn::Set(words, DropoutMask::element_stride));
    const auto advance = hn::Set(words, std::uint32_t{lanes} * DropoutMask::element_stride);
    const Vector scale = broadcast(activation.survivor_scale());
    // Nothing is at most NaN.
    const Vector floor = broadcast(activation.relu ? 0 : NAN);
    const bool drops = activation.dropout > 0;
    for (std::int64_t i = 0; i < tile.rows; ++i) {
        const auto mask = drops ? activation.mask(first_row + i) : DropoutMask({}, 0);
        auto counters = hn::Add(first_counters, hn::Set(words, mask.offset));
        auto* bits = passed ? reinterpret_cast<std::uint8_t*>(passed.row(i)) : nullptr;
        map_row(tile.row(i), tile.row(i), tile.columns, [&](Vector value) HWY_ATTR {
            // "Not at most zero" lets a NaN through, so that it reaches the loss.
            auto passes = hn::Not(hn::Le(value, floor));
            if (drops) passes = hn::And(passes, kept_lanes(counters, mask));
            counters = hn::Add(counters, advance);
            if (bits != nullptr) {
                // Highway wants room for eight bytes.
                std::uint8_t own[8];
                hn::StoreMaskBits(Floats(), passes, own);
                std::memcpy(std::exchange(bits, bits + mask_bytes), own, mask_bytes);
            }
            return hn::IfThenElseZero(passes, hn::Mul(value, scale));
        });
    }
}

void activation_gradient_rows(const Activation& activation, PassedBits passed, ConstMatrix gradient,
                              Matrix result) {
    const Vector scale = broadcast(activation.survivor_scale());
    for (std::int64_t i = 0; i < gradient.rows; ++i) {
        if (activation.is_identity()) {
            if (gradient.data != result.data)
                std::copy_n(gradient.row(i), gradient.columns, result.row(i));
            continue;
        }
        const auto* bits = reinterpret_cast<const std::uint8_t*>(passed.row(i));
        map_row(gradient.row(i), result.row(i), gradient.columns, [&](Vector value) HWY_ATTR {
            std::uint8_t own[8] = {};
            std::memcpy(own, std::exchange(bits, bits + mask_bytes), mask_bytes);
            return hn::IfThenElseZero(hn::LoadMaskBits(Floats(), own), hn::Mul(value, scale));
        });
    }
}

/// Six rows by two vectors: twelve accumulators hide the multiply-add's latency on two pipes.
constexpr int product_rows = 6;
constexpr std::int64_t panel_width = 2 * lanes;
/// About the time that memory needs for one piece of an upcoming row.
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

/// A short last group repeats the tile's last row, which spares a kernel for every remainder.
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

/// `Columns` columns of x, by one panel of the gradient.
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

std::int64_t vector_lanes() {
    return lanes;
}
std::string vector_target() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(vector_target);
HWY_EXPORT(vector_lanes);
HWY_EXPORT(sum_rows);
HWY_EXPORT(sum_half_rows);
HWY_EXPORT(pick_rows);
HWY_EXPORT(pick_half_rows);
HWY_EXPORT(add_rows);
HWY_EXPORT(passed_words);
HWY_EXPORT(activate_rows);
HWY_EXPORT(activation_gradient_rows);
HWY_EXPORT(multiply_tile);
HWY_EXPORT(add_transposed_product);
HWY_EXPORT(add_outer_products);

std::string vector_target() {
    return HWY_DYNAMIC_DISPATCH(vector_target)();
}
std::int64_t vector_lanes() {
    return HWY_DYNAMIC_DISPATCH(vector_lanes)();
}

void sum_rows(const Adjacency& edges, std::int64_t first_row, ConstMatrix x, Matrix out) {
    HWY_DYNAMIC_DISPATCH(sum_rows)(edges, first_row, x, out);
}
void sum_rows(const Adjacency& edges, std::int64_t first_row, HalfMatrix x, Matrix out) {
    HWY_DYNAMIC_DISPATCH(sum_half_rows)(edges, first_row, x, out);
}

void pick_rows(std::span<const std::int32_t> rows, ConstMatrix x, Matrix out) {
    HWY_DYNAMIC_DISPATCH(pick_rows)(rows, x, out);
}
void pick_rows(std::span<const std::int32_t> rows, HalfMatrix x, Matrix out) {
    HWY_DYNAMIC_DISPATCH(pick_half_rows)(rows, x, out);
}

std::span<const std::int32_t> first_rows(std::int64_t count) {
    static constexpr auto all = [] {
        std::array<std::int32_t, 128> numbers{};
        std::iota(numbers.begin(), numbers.end(), 0);
        return numbers;
    }();
    return std::span(all).first(count);
}

UpcomingRows UpcomingRows::from(ConstMatrix matrix, std::int64_t first_row, std::int64_t count) {
    if (!matrix) return {};
    return {matrix.row_range(first_row, matrix.rows),
            first_rows(std::min(count, matrix.rows - first_row))};
}

void add_rows(ConstMatrix addend, Matrix out) {
    HWY_DYNAMIC_DISPATCH(add_rows)(addend, out);
}

std::int64_t passed_words(std::int64_t width) {
    return HWY_DYNAMIC_DISPATCH(passed_words)(width);
}

void activate_rows(const Activation& activation, std::int64_t first_row, Matrix tile,
                   PassedBits passed) {
    HWY_DYNAMIC_DISPATCH(activate_rows)(activation, first_row, tile, passed);
}

void activation_gradient_rows(const Activation& activation, PassedBits passed, ConstMatrix gradient,
                              Matrix result) {
    HWY_DYNAMIC_DISPATCH(activation_gradient_rows)(activation, passed, gradient, result);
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
