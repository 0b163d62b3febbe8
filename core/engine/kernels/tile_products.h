#pragma once

#include <array>

#include "core/engine/kernels/scratch_matrix.h"

// Single-threaded matrix products, on tiles small enough to stay in cache.
namespace edgewise {

/// An inputs × outputs matrix, cut into panels of a few vectors in the order that `multiply_tile`
/// reads. In bfloat16, each 32-bit word holds the weights of two consecutive inputs.
class PackedWeights {
public:
    explicit PackedWeights(ConstMatrix weights, Precision precision = Precision::Float32);

    /// `element(k, j)` multiplies input column k into output column j.
    template <typename Element>
    static PackedWeights of(std::int64_t inputs, std::int64_t outputs, Precision precision,
                            Element element) {
        const ScratchMatrix weights(inputs, outputs);
        for (std::int64_t k = 0; k < inputs; ++k) {
            for (std::int64_t j = 0; j < outputs; ++j) weights.row(k)[j] = element(k, j);
        }
        return PackedWeights(weights, precision);
    }
    static PackedWeights transposed(ConstMatrix weights, Precision precision) {
        return of(weights.columns, weights.rows, precision,
                  [&](auto k, auto j) { return weights.row(j)[k]; });
    }

    Precision precision() const { return precision_; }
    const float* panel(std::int64_t first_column) const {
        return words_.data + first_column * words_.rows;
    }

private:
    Precision precision_;
    ScratchMatrix words_;
};

/// Rows that the caller will gather next. The matrix product prefetches them as it goes, which
/// hides their latency behind its arithmetic.
struct UpcomingRows {
    UpcomingRows() = default;
    UpcomingRows(const InputRows& matrix, std::span<const std::int32_t> wanted);

    /// Up to `count` rows from `first_row` on.
    static UpcomingRows from(const InputRows& matrix, std::int64_t first_row, std::int64_t count);

    MatrixView<const std::byte> bytes;
    std::span<const std::int32_t> rows;
};

/// Sets `out` to `[left[0] | left[1]] · weights`. Either part may have no columns.
void multiply_tile(const std::array<ConstMatrix, 2>& left, const PackedWeights& weights, Matrix out,
                   const std::array<UpcomingRows, 2>& upcoming = {});

/// Adds `leftᵀ · right` to `sums`.
void add_transposed_product(ConstMatrix left, ConstMatrix right, Matrix sums, Precision precision,
                            const std::array<UpcomingRows, 2>& upcoming = {});

inline constexpr std::int64_t outer_product_rows = 64;

/// Adds `gradientᵀ · inputs` to `sums`, skipping the zeros of `gradient`: after ReLU and dropout
/// these are about three in four. It takes at most `outer_product_rows` rows, and the widths of
/// all three must be whole vectors.
void add_outer_products(ConstMatrix gradient, ConstMatrix inputs, Matrix sums,
                        const std::array<UpcomingRows, 2>& upcoming = {});

}  // namespace edgewise
