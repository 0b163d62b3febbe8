#include "core/learning/training/node_rows.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>

#include <bit>

#include "core/base/buffer_pool.h"
#include "core/base/parallel.h"
#include "core/engine/kernels/row_vectors.h"
#include "core/engine/ops/gpu_operators.h"
#include "core/machine/spilling.h"

namespace edgewise {
namespace {

constexpr std::int64_t copied_rows_per_task = 256;

}  // namespace

Tensor node_rows(std::int64_t rows, std::int64_t columns, Precision precision, at::Device device) {
    if (device.is_cpu()) return pooled_matrix(rows, columns, precision);
    const auto type = precision == Precision::Bfloat16 ? at::kBFloat16 : at::kFloat;
    return at::empty({rows, columns}, at::TensorOptions(device).dtype(type));
}

Tensor rows_for_all_nodes(std::int64_t rows, std::int64_t columns, Precision precision,
                          at::Device device) {
    const auto type = precision == Precision::Bfloat16 ? at::kBFloat16 : at::kFloat;
    const auto bytes = at::elementSize(type) * rows * columns;
    if (device.is_cpu() && should_spill(bytes)) release_idle_buffers();
    if (!device.is_cpu() || !should_spill(bytes))
        return node_rows(rows, columns, precision, device);
    return at::from_blob(spilled_block(bytes), {rows, columns}, free_if_spilled, type);
}

Tensor aligned_rows(std::int64_t rows, std::int64_t columns, Precision precision,
                    at::Device device) {
    const std::int64_t per_line = precision == Precision::Bfloat16 ? 32 : 16;
    const auto padded = columns < per_line ? std::int64_t(std::bit_ceil(std::uint64_t(columns)))
                                           : divide_up(columns, per_line) * per_line;
    return rows_for_all_nodes(rows, padded, precision, device).narrow(1, 0, columns);
}

Tensor take_rows(const Tensor& all, std::span<const std::int32_t> rows) {
    auto taken = node_rows(std::ssize(rows), all.size(1), Precision::Float32, all.device());
    if (!all.is_cpu()) {
        ops::on_gpu::copy_rows(all, taken, rows);
        return taken;
    }
    const auto from = input_rows_of(all);
    const auto to = matrix_of(taken);
    parallel_for(to.rows, copied_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        pick_rows(rows.subspan(begin), from, to.row_range(begin, end));
    });
    return taken;
}

void put_rows(const Tensor& all, std::span<const std::int32_t> rows, const Tensor& values) {
    const auto contiguous = values.contiguous();
    if (!all.is_cpu()) {
        ops::on_gpu::copy_rows(contiguous, all, {}, rows);
        return;
    }
    const auto from = matrix_of(contiguous);
    const auto to = stored_rows_of(all);
    parallel_for(from.rows, copied_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        place_rows(rows.subspan(begin), from.row_range(begin, end), to);
    });
}

}  // namespace edgewise
