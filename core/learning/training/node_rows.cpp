#include "core/learning/training/node_rows.h"

#include <ATen/ops/tensor.h>

#include <bit>

#include "core/base/parallel.h"
#include "core/engine/kernels/row_vectors.h"

namespace edgewise {
namespace {

constexpr std::int64_t copied_rows_per_task = 256;

}  // namespace

Tensor aligned_rows(std::int64_t rows, std::int64_t columns, Precision precision) {
    const std::int64_t per_line = precision == Precision::Bfloat16 ? 32 : 16;
    const auto padded = columns < per_line ? std::int64_t(std::bit_ceil(std::uint64_t(columns)))
                                           : divide_up(columns, per_line) * per_line;
    return pooled_matrix(rows, padded, precision).narrow(1, 0, columns);
}

Tensor take_rows(const Tensor& all, std::span<const std::int32_t> rows) {
    if (!all.is_cpu())
        return all.index_select(
            0, at::tensor(at::ArrayRef(rows.data(), rows.size())).to(all.device()));
    auto taken = pooled_matrix(std::ssize(rows), all.size(1));
    const auto from = input_rows_of(all);
    const auto to = matrix_of(taken);
    parallel_for(to.rows, copied_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        pick_rows(rows.subspan(begin), from, to.row_range(begin, end));
    });
    return taken;
}

void put_rows(const Tensor& all, std::span<const std::int32_t> rows, const Tensor& values) {
    const auto contiguous = values.contiguous();
    const auto from = matrix_of(contiguous);
    const auto to = stored_rows_of(all);
    parallel_for(from.rows, copied_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        place_rows(rows.subspan(begin), from.row_range(begin, end), to);
    });
}

}  // namespace edgewise
