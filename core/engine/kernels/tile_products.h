#pragma once

#include <array>
#include <memory>

#include "core/engine/kernels/matrix.h"

// Single-threaded matrix products, on tiles small enough to stay in cache.
namespace edgewise {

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

/// Rows that the caller will gather next. The matrix product prefetches them as it goes, which
/// hides their latency behind its arithmetic.
struct UpcomingRows {
    UpcomingRows() = default;
    template <typename T>
    UpcomingRows(MatrixView<T> matrix, std::span<const std::int32_t> wanted)
        : bytes{reinterpret_cast<const std::byte*>(matrix.data), matrix.rows,
                matrix.columns * std::int64_t{sizeof(T)}, matrix.stride * std::int64_t{sizeof(T)}},
          rows(wanted) {}

    /// Up to `count` rows from `first_row` on.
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
