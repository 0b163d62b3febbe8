#include "core/engine/kernels/linear.h"

#include <vector>

#include "core/base/parallel.h"
#include "core/engine/kernels/row_vectors.h"
#include "core/engine/kernels/scratch_matrix.h"
#include "core/engine/kernels/tile_products.h"

namespace edgewise::kernels {
namespace {

constexpr std::int64_t linear_tile_rows = 96;

/// The tile of `matrix` that starts at this row, to prefetch during the previous tile's product.
UpcomingRows tile_from(ConstMatrix matrix, std::int64_t first_row) {
    return UpcomingRows::from(matrix, first_row, linear_tile_rows);
}

}  // namespace

void linear_forward(ConstMatrix x, ConstMatrix weight, Matrix out, Precision precision) {
    std::vector<PackedWeights> planes;
    for (std::int64_t left = 0; left < weight.columns; left += out.columns)
        planes.emplace_back(weight.column_range(left, left + out.columns), precision);
    parallel_for(x.rows, 4 * linear_tile_rows, [&](std::int64_t first, std::int64_t last) {
        for (auto begin = first; begin < last; begin += linear_tile_rows) {
            const auto end = std::min(begin + linear_tile_rows, last);
            for (std::int64_t plane = 0; plane < std::ssize(planes); ++plane) {
                multiply_tile({x.row_range(begin, end), {}}, planes[plane],
                              out.row_range(plane * x.rows + begin, plane * x.rows + end),
                              {tile_from(x, end)});
            }
        }
    });
}

void linear_backward(ConstMatrix x, ConstMatrix weight, ConstMatrix out_gradient, Matrix x_gradient,
                     Matrix weight_gradient, Precision precision) {
    const auto transposed =
        PackedWeights::transposed(x_gradient ? weight : ConstMatrix(), precision);
    const auto task_rows =
        linear_tile_rows * std::max<std::int64_t>(4, divide_up(divide_up(x.rows, linear_tile_rows),
                                                               std::int64_t{4} * thread_count()));
    const auto width = out_gradient.columns;
    // Each task has sums of its own, so the result does not depend on which thread ran it.
    const ScratchMatrix sums(divide_up(x.rows, task_rows), weight.rows * weight.columns);
    parallel_for(x.rows, task_rows, [&](std::int64_t first, std::int64_t last) {
        const Matrix own{sums.row(first / task_rows), weight.rows, weight.columns};
        std::fill_n(own.data, sums.columns, 0.0F);
        for (auto begin = first; begin < last; begin += linear_tile_rows) {
            const auto end = std::min(begin + linear_tile_rows, last);
            std::array<ConstMatrix, 2> planes{out_gradient.row_range(begin, end), {}};
            if (width < weight.columns)
                planes[1] = out_gradient.row_range(x.rows + begin, x.rows + end);
            if (x_gradient)
                multiply_tile(planes, transposed, x_gradient.row_range(begin, end),
                              {tile_from(x, begin)});
            for (std::int64_t plane = 0; plane * width < weight.columns; ++plane) {
                add_transposed_product(x.row_range(begin, end), planes.at(plane),
                                       own.column_range(plane * width, (plane + 1) * width),
                                       precision,
                                       {tile_from(out_gradient, plane * x.rows + end),
                                        x_gradient ? UpcomingRows() : tile_from(x, end)});
            }
        }
    });
    parallel_for(sums.columns, 16384, [&](std::int64_t begin, std::int64_t end) {
        std::fill(weight_gradient.data + begin, weight_gradient.data + end, 0.0F);
        add_rows(sums.column_range(begin, end),
                 {weight_gradient.data + begin, sums.rows, end - begin, 0});
    });
}

}  // namespace edgewise::kernels
