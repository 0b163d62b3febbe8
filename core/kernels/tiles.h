#pragma once

#include <array>
#include <memory>
#include <string>

#include "core/graph/adjacency.h"
#include "core/kernels/matrix.h"

// Single-threaded vector kernels on tiles small enough to stay in cache. Each runs in the widest
// instruction set that the processor has.
namespace edgewise {

/// That instruction set's name, and how many floats it holds in a vector.
std::string vector_target();
std::int64_t vector_lanes();

/// Sets `out` to the rows of `edges · x` from `first_row` on.
void sum_rows(const Adjacency& edges, std::int64_t first_row, ConstMatrix x, Matrix out);
void sum_rows(const Adjacency& edges, std::int64_t first_row, HalfMatrix x, Matrix out);

/// The numbers from 0, of which a tile needs at most 128.
std::span<const std::int32_t> first_rows(std::int64_t count);

/// Sets `out` to these rows of `x`.
void pick_rows(std::span<const std::int32_t> rows, ConstMatrix x, Matrix out);
void pick_rows(std::span<const std::int32_t> rows, HalfMatrix x, Matrix out);

/// Adds `addend` to `out`, row by row. A stride of 0 makes `addend` a bias, or `out` a total.
void add_rows(ConstMatrix addend, Matrix out);

/// The columns of the PassedBits of an output this wide.
std::int64_t passed_words(std::int64_t width);

/// In place. The tile starts at row `first_row` of the layer's output. `passed` may be absent.
void activate_rows(const Activation& activation, std::int64_t first_row, Matrix tile,
                   PassedBits passed);

/// The gradient before an activation, from that after it.
void activation_gradient_rows(const Activation& activation, PassedBits passed, ConstMatrix gradient,
                              Matrix result);

/// A weight matrix cut into panels two vectors wide, in the order that `multiply_tile` reads.
class PackedWeights {
public:
    /// `element(k, j)` multiplies input column k into output column j.
    template <typename Element>
    PackedWeights(std::int64_t inputs, std::int64_t outputs, Element element)
        : PackedWeights(inputs, outputs) {
        float* next = values_.get();
        for (std::int64_t first = 0; first < outputs; first += panel_width_) {
            for (std::int64_t k = 0; k < inputs; ++k) {
                for (auto j = first; j < first + panel_width_; ++j) {
                    *next++ = j < outputs ? element(k, j) : 0;
                }
            }
        }
    }

    const float* panel(std::int64_t first_column) const {
        return values_.get() + first_column * inputs_;
    }

private:
    PackedWeights(std::int64_t inputs, std::int64_t outputs);

    std::int64_t inputs_;
    std::int64_t panel_width_;
    std::shared_ptr<float> values_;
};

/// Rows that the caller will gather next. A product has no other use for memory bandwidth, so it
/// asks for them as it goes, and their latency hides behind its arithmetic.
struct UpcomingRows {
    UpcomingRows() = default;
    template <typename T>
    UpcomingRows(MatrixView<T> matrix, std::span<const std::int32_t> wanted)
        : bytes{reinterpret_cast<const std::byte*>(matrix.data), matrix.rows,
                matrix.columns * std::int64_t{sizeof(T)}, matrix.stride * std::int64_t{sizeof(T)}},
          rows(wanted) {}

    /// Up to `count` rows from this one on.
    static UpcomingRows from(ConstMatrix matrix, std::int64_t first_row, std::int64_t count);

    MatrixView<const std::byte> bytes;
    std::span<const std::int32_t> rows;
};

/// Sets `out` to `[left[0] | left[1]] · weights`. Either part may have no columns.
void multiply_tile(const std::array<ConstMatrix, 2>& left, const PackedWeights& weights, Matrix out,
                   const UpcomingRows& upcoming = {});

/// Adds `xᵀ · gradient` to `sums`.
void add_transposed_product(ConstMatrix x, ConstMatrix gradient, Matrix sums,
                            const UpcomingRows& upcoming = {});

inline constexpr std::int64_t outer_product_rows = 64;

/// Adds `gradientᵀ · inputs` to `sums`, skipping the zeros of `gradient`: after ReLU and dropout
/// these are about three in four. It takes at most `outer_product_rows` rows, and the widths of
/// all three must be whole vectors.
void add_outer_products(ConstMatrix gradient, ConstMatrix inputs, Matrix sums,
                        const std::array<UpcomingRows, 2>& upcoming = {});

}  // namespace edgewise
