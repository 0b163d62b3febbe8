#pragma once

#include "core/engine/ops/device.h"
#include "core/learning/training/loss.h"

namespace edgewise {

/// The end of a training step: the output layer, the loss, and the start of the backward pass.
///
/// - "data": each rank does all of it for its own targets.
/// - "model": each has the layer for its own classes, and runs it on every rank's targets.
/// - "mixed": each runs the whole layer on its own targets, and the loss on its own classes.
class Head {
public:
    using OutputLayer = std::function<Tensor(const Shared<Block>& block, const Tensor& hidden)>;

    /// The layer is only used by "model".
    Head(std::string strategy, const ClassShards& shards, LossFunction loss, OutputLayer layer,
         at::ScalarType type = at::kFloat, Device device = {});

    bool runs_output_layer() const { return strategy_ == "model"; }

    /// One rank's targets. It is left empty if the rank has none.
    struct Input {
        /// What the output layer reads if the head runs it, and otherwise that layer's outputs.
        Tensor rows = {};
        std::span<const std::byte> labels = {};
        /// The host's.
        const Block* block = nullptr;
        /// Of each target's loss. Empty when all are 1.
        std::span<const float> weights = {};
    };

    /// Adds the gradients of `scale` times the summed loss, and returns this rank's piece of that
    /// sum. Every rank calls it equally often. Gradients of shared weights are still to be summed.
    double backpropagate(const Input& input, double scale) const;

private:
    double by_targets(const Input& input, double scale) const;
    double by_classes(const Input& input, double scale) const;
    double by_both(const Input& input, double scale) const;

    std::string strategy_;
    ClassShards shards_;
    LossFunction loss_;
    OutputLayer layer_;
    at::ScalarType type_;
    Device device_;
};

}  // namespace edgewise
