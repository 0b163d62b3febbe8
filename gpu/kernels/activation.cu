#include "gpu/kernels/kernels.cuh"

namespace edgewise::gpu {
namespace {

/// Without dropout `nodes` may be empty, so use a dummy mask that keeps everything.
__device__ DropoutMask mask_of_row(const Activation& activation, std::int64_t row) {
    return activation.dropout > 0 ? activation.mask(row) : DropoutMask({}, 0);
}

}  // namespace

void run(const Sweeper& queue, const Activate& task) {
    queue.for_each_warp(task.x.rows, [=] __device__(std::int64_t row, int lane) {
        const auto mask = mask_of_row(task.activation, row);
        const float scale = task.activation.survivor_scale();
        for (int column = lane; column < task.x.columns; column += warp_size) {
            const float value =
                task.x.row(row)[column] + (task.bias != nullptr ? task.bias[column] : 0);
            const bool is_stopped = (task.activation.relu && value < 0) || !mask.keeps(column);
            task.out.row(row)[column] = is_stopped ? 0 : value * scale;
        }
    });
}

void run(const Sweeper& queue, const ActivateBackward& task) {
    queue.for_each_warp(task.gradient.rows, [=] __device__(std::int64_t row, int lane) {
        const auto mask = mask_of_row(task.activation, row);
        const float scale = task.activation.survivor_scale();
        for (int column = lane; column < task.gradient.columns; column += warp_size) {
            const bool has_passed =
                task.activation.relu ? task.out.row(row)[column] > 0 : mask.keeps(column);
            task.result.row(row)[column] = has_passed ? task.gradient.row(row)[column] * scale : 0;
        }
    });
}

}  // namespace edgewise::gpu
