#pragma once

#include "core/engine/ops/device.h"
#include "core/learning/training/loss.h"

namespace edgewise {

/// Adds a part of a loss to its sum. Either may be undefined, which stands for zero.
void add_loss(Tensor& sum, const Tensor& term);

/// The end of a training step: the output layer, the loss, and the start of the backward pass.
/// There are three strategies:
///
/// - "data": each rank does all of this for its own targets.
/// - "model": each rank holds the layer for its own classes, and runs it on all ranks' targets.
/// - "mixed": each rank runs the whole layer on its own targets, and the loss on its own classes.
class Head {
public:
    using OutputLayer = std::function<Tensor(const Shared<Block>& block, const Tensor& hidden)>;

    /// `layer` is only used by the "model" strategy.
    Head(std::string strategy, const ClassShards& shards, LossFunction loss, OutputLayer layer,
         at::ScalarType type = at::kFloat, Device device = {});

    bool runs_output_layer() const { return strategy_ == "model"; }

    /// One rank's targets. It is left empty if the rank has none.
    struct Input {
        /// What the output layer reads if the head runs it, and otherwise that layer's outputs.
        Tensor rows = {};
        std::span<const std::byte> labels = {};
        /// The block on the host.
        const Block* block = nullptr;
        /// The weight of each target's loss. Empty when all are 1.
        std::span<const float> weights = {};
    };

    /// Accumulates the gradients of `scale` times the summed loss, and returns this rank's share of
    /// that sum, which is undefined if it has none. Every rank must call it equally often. The
    /// caller must still sum the gradients of unsharded weights over the ranks.
    Tensor backpropagate(const Input& input, double scale) const;

private:
    Tensor by_targets(const Input& input, double scale) const;
    Tensor by_classes(const Input& input, double scale) const;
    Tensor by_both(const Input& input, double scale) const;

    std::string strategy_;
    ClassShards shards_;
    LossFunction loss_;
    OutputLayer layer_;
    at::ScalarType type_;
    Device device_;
};

}  // namespace edgewise
