#include "core/kernels/aggregate.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/kernels/tiles.h"

namespace edgewise::kernels {
namespace {

constexpr std::int64_t aggregated_rows_per_task = 128;

}  // namespace

void aggregate(const Adjacency& edges, ConstMatrix x, const Epilogue& epilogue, Matrix out) {
    parallel_for(out.rows, aggregated_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        const auto tile = out.row_range(begin, end);
        sum_rows(edges, begin, x, tile);
        if (const auto last = std::min(end, epilogue.addend.rows); begin < last) {
            add_rows(epilogue.addend.row_range(begin, last), out.row_range(begin, last));
        }
        if (epilogue.bias != nullptr) add_rows({epilogue.bias, tile.rows, tile.columns, 0}, tile);
        activate_rows(epilogue.activation, begin, tile);
    });
}

void activation_gradient(const Activation& activation, ConstMatrix output, ConstMatrix gradient,
                         Matrix result) {
    parallel_for(result.rows, 1024, [&](std::int64_t begin, std::int64_t end) {
        activation_gradient_rows(activation, output.row_range(begin, end),
                                 gradient.row_range(begin, end), result.row_range(begin, end));
    });
}

}  // namespace edgewise::kernels
