#include <cfloat>

#include "gpu/kernels/kernels.cuh"

// One warp takes a target, and gives both its loss and its outputs' gradient.
namespace edgewise::gpu {
namespace {

__device__ float weight_of(const Loss& task, std::int64_t row, int column) {
    return task.weights ? task.weights.row(row)[task.weights.columns == 1 ? 0 : column] : 1;
}

/// It never takes the logarithm of a probability, which could be zero.
__device__ float softmax_loss(const Loss& task, std::int64_t row, int lane) {
    const float* logits = task.outputs.row(row);
    const auto classes = int(task.outputs.columns);
    const int label = task.classes[row];
    const float weight = label >= 0 && label < classes ? weight_of(task, row, 0) : 0;
    float largest = -FLT_MAX;
    for (int column = lane; column < classes; column += warp_size)
        largest = fmaxf(largest, logits[column]);
    for (int gap = 1; gap < warp_size; gap *= 2)
        largest = fmaxf(largest, from_partner(largest, gap));
    float total = 0;
    for (int column = lane; column < classes; column += warp_size)
        total += expf(logits[column] - largest);
    total = warp_sum(total);
    float loss = lane == 0 ? logf(total) : 0;
    for (int column = lane; column < classes; column += warp_size) {
        const float truth =
            task.smoothing / float(classes) + (column == label ? 1 - task.smoothing : 0);
        const float shifted = logits[column] - largest;
        if (truth > 0) loss -= truth * shifted;
        task.gradient.row(row)[column] = (expf(shifted) / total - truth) * weight * task.scale;
    }
    return weight * loss;
}

__device__ float loss_by_column(const Loss& task, std::int64_t row, int lane) {
    float loss = 0;
    for (int column = lane; column < task.outputs.columns; column += warp_size) {
        const float output = task.outputs.row(row)[column];
        const float truth = task.truth.row(row)[column];
        const float weight = weight_of(task, row, column);
        float slope = 2 * (output - truth);
        if (task.kind == LossKind::Binary) {
            loss += weight * (fmaxf(output, 0) - output * truth + log1pf(expf(-fabsf(output))));
            slope = 1 / (1 + expf(-output)) - truth;
        } else {
            loss += weight * (output - truth) * (output - truth);
        }
        task.gradient.row(row)[column] = slope * weight * task.scale;
    }
    return loss;
}

}  // namespace

void run(const Sweeper& queue, const Loss& task) {
    queue.for_each_warp(task.outputs.rows, [=] __device__(std::int64_t row, int lane) {
        const float loss =
            warp_sum(task.kind == LossKind::Softmax ? softmax_loss(task, row, lane)
                                                    : loss_by_column(task, row, lane));
        if (lane == 0) task.losses.data[row] = loss;
    });
}

}  // namespace edgewise::gpu
