#pragma once

#include <functional>

#include "core/engine/ops/gpu_operators.h"
#include "core/learning/training/class_shards.h"

namespace edgewise {

struct Loss {
    /// The sum over targets and labels, which does not depend on how ranks share the targets. If
    /// the outputs are sharded, each rank has a part of the sum. It is one number on the outputs'
    /// device, so that the host need not wait for it.
    Tensor sum;
    /// The gradient of `scale` times `sum` with respect to the outputs.
    Tensor gradient;
};

struct LossInput {
    /// A row for each target, with only this rank's columns if the ranks share them.
    const Tensor& outputs;
    /// A whole row for each target.
    std::span<const std::byte> labels;
    const ClassShards& shards;
    /// What the gradient is multiplied by.
    double scale = 1;
    /// The weight of each target's loss. Empty when all are 1.
    std::span<const float> weights = {};
};

inline Loss loss_on_gpu(const Tensor& outputs, const ops::on_gpu::LossTargets& targets,
                        double scale) {
    const auto [sum, gradient] = ops::on_gpu::fused_loss(outputs, targets, scale);
    return {sum, gradient};
}

using LossFunction = std::function<Loss(const LossInput&)>;

/// Reinterprets rows of labels as their real type, such as class indices or floats.
template <typename T>
std::span<const T> label_values(std::span<const std::byte> rows) {
    return {reinterpret_cast<const T*>(rows.data()), rows.size() / sizeof(T)};
}

}  // namespace edgewise
