#include "core/kernels/aggregate.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/kernels/scratch_matrix.h"
#include "core/kernels/tiles.h"

namespace edgewise::kernels {
namespace {

constexpr std::int64_t aggregated_rows_per_task = 128;

}  // namespace

void finish_rows(const Epilogue& epilogue, std::int64_t first_row, Matrix tile) {
    if (epilogue.bias != nullptr) add_rows({epilogue.bias, tile.rows, tile.columns, 0}, tile);
    activate_rows(epilogue.activation, first_row, tile,
                  epilogue.passed.row_range(first_row, first_row + tile.rows));
}

void aggregate(const Adjacency& edges, ConstMatrix x, const Epilogue& epilogue, Matrix out) {
    parallel_for(out.rows, aggregated_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        const auto tile = out.row_range(begin, end);
        const auto addend_end = std::clamp(epilogue.addend.rows, begin, end);
        if (begin < addend_end) {
            const ScratchMatrix sums(addend_end - begin, out.columns);
            sum_rows(edges, begin, x, sums);
            add_rows(epilogue.addend.row_range(begin, addend_end), sums);
            std::copy_n(sums.data, sums.rows * sums.columns, tile.data);
        }
        sum_rows(edges, addend_end, x, out.row_range(addend_end, end));
        finish_rows(epilogue, begin, tile);
    });
}

void activate(const Epilogue& epilogue, Matrix out) {
    parallel_for(out.rows, aggregated_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        std::copy(epilogue.addend.row(begin), epilogue.addend.row(end), out.row(begin));
        finish_rows(epilogue, begin, out.row_range(begin, end));
    });
}

void activation_gradient(const Activation& activation, PassedBits passed, ConstMatrix gradient,
                         Matrix result) {
    parallel_for(result.rows, 1024, [&](std::int64_t begin, std::int64_t end) {
        activation_gradient_rows(activation, passed.row_range(begin, end),
                                 gradient.row_range(begin, end), result.row_range(begin, end));
    });
}

}  // namespace edgewise::kernels
