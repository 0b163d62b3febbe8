#pragma once

#include <functional>

#include "core/learning/training/class_shards.h"

namespace edgewise {

struct Loss {
    /// Over the targets and labels, so it is the same however ranks share the targets. Ranks that
    /// share the outputs each have a piece of it.
    double sum = 0;
    /// Of `scale` times that, by the outputs.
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
    /// Of each target's loss. Empty when all are 1.
    std::span<const float> weights = {};
};

using LossFunction = std::function<Loss(const LossInput&)>;

/// Rows of labels as the values that they are: class numbers, say, or floats.
template <typename T>
std::span<const T> label_values(std::span<const std::byte> rows) {
    return {reinterpret_cast<const T*>(rows.data()), rows.size() / sizeof(T)};
}

}  // namespace edgewise
