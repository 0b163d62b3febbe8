#include "core/engine/kernels/batch_norm.h"

#include <cmath>
#include <numeric>
#include <vector>

#include "core/base/parallel.h"
#include "core/engine/kernels/activation_vectors.h"
#include "core/engine/kernels/column_vectors.h"

namespace edgewise::kernels {
namespace {

constexpr std::int64_t norm_tile_rows = 32;

/// Calls `visit(begin, end)` for each tile of rows, in parallel.
void for_each_tile(std::int64_t rows, const auto& visit) {
    parallel_for(rows, 8 * norm_tile_rows, [&](std::int64_t first, std::int64_t last) {
        for (auto begin = first; begin < last; begin += norm_tile_rows)
            visit(begin, std::min(begin + norm_tile_rows, last));
    });
}

struct ColumnTotals {
    std::vector<double> sums;
    std::vector<double> products;
};

/// `sum_tile(begin, end, sums, products)` gives a tile's totals, which are added in float64.
ColumnTotals total_of_tiles(ConstMatrix x, const auto& sum_tile) {
    const auto width = x.columns;
    std::vector<float> of_tiles(divide_up(x.rows, norm_tile_rows) * 2 * width);
    for_each_tile(x.rows, [&](std::int64_t begin, std::int64_t end) {
        float* own = &of_tiles[begin / norm_tile_rows * 2 * width];
        sum_tile(begin, end, own, own + width);
    });
    ColumnTotals totals{std::vector<double>(width), std::vector<double>(width)};
    for (std::int64_t at = 0; at < std::ssize(of_tiles); at += 2 * width) {
        for (std::int64_t column = 0; column < width; ++column) {
            totals.sums[column] += of_tiles[at + column];
            totals.products[column] += of_tiles[at + width + column];
        }
    }
    return totals;
}

double inverse_deviation(const BatchNorm& norm, std::int64_t column) {
    return 1 / std::sqrt(double(norm.variance[column]) + norm.variance_floor);
}

}  // namespace

void batch_norm_forward(const BatchNorm& norm, const float* shift, Matrix out) {
    const auto x = norm.x;
    // Measuring from the first row keeps the variance accurate where the mean is large.
    const auto [sums, squares] =
        total_of_tiles(x, [&](auto begin, auto end, float* sum, float* square) {
            const CentredRows tile{x.row_range(begin, end), x.row(0)};
            sum_columns(tile, tile, sum, square);
        });
    std::vector<float> factors(x.columns);
    for (std::int64_t column = 0; column < x.columns; ++column) {
        const double offset = sums[column] / double(x.rows);
        norm.mean[column] = float(x.row(0)[column] + offset);
        norm.variance[column] =
            float(std::max(squares[column] / double(x.rows) - offset * offset, 0.0));
        factors[column] = float(norm.scale[column] * inverse_deviation(norm, column));
    }
    for_each_tile(x.rows, [&](std::int64_t begin, std::int64_t end) {
        const auto tile = out.row_range(begin, end);
        scale_columns({x.row_range(begin, end), norm.mean}, factors.data(), shift, tile);
        activate_rows(norm.activation, begin, tile, norm.passed.row_range(begin, end));
    });
}

void batch_norm_backward(const BatchNorm& norm, ConstMatrix out_gradient, Matrix x_gradient,
                         float* scale_gradient, float* shift_gradient) {
    const auto x = norm.x;
    const auto [sums, products] =
        total_of_tiles(x, [&](auto begin, auto end, float* sum, float* product) {
            const auto tile = x_gradient.row_range(begin, end);
            activation_gradient_rows(norm.activation, norm.passed.row_range(begin, end),
                                     out_gradient.row_range(begin, end), tile);
            sum_columns({tile}, {x.row_range(begin, end), norm.mean}, sum, product);
        });
    std::vector<float> own_factors(x.columns);
    std::vector<float> factors(x.columns);
    std::vector<float> shifts(x.columns);
    for (std::int64_t column = 0; column < x.columns; ++column) {
        const double inverse = inverse_deviation(norm, column);
        const double own = norm.scale[column] * inverse;
        scale_gradient[column] = float(products[column] * inverse);
        shift_gradient[column] = float(sums[column]);
        own_factors[column] = float(own);
        factors[column] = float(-own * inverse * inverse * products[column] / double(x.rows));
        shifts[column] = float(-own * sums[column] / double(x.rows));
    }
    for_each_tile(x.rows, [&](std::int64_t begin, std::int64_t end) {
        mix_columns(own_factors.data(), {x.row_range(begin, end), norm.mean}, factors.data(),
                    shifts.data(), x_gradient.row_range(begin, end));
    });
}

double inner_product(ConstMatrix a, ConstMatrix b) {
    const auto totals = total_of_tiles(a, [&](auto begin, auto end, float* sum, float* product) {
        sum_columns({a.row_range(begin, end)}, {b.row_range(begin, end)}, sum, product);
    });
    return std::accumulate(totals.products.begin(), totals.products.end(), 0.0);
}

}  // namespace edgewise::kernels
