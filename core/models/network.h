#pragma once

#include <span>

#include "core/experiment/config.h"
#include "core/models/layer.h"

namespace edgewise {

/// A stack of one kind of layer, with an activation and dropout after each but the last.
class Network {
public:
    Network(const Config& config, std::int64_t features, std::int64_t classes);

    const std::vector<NamedTensor>& parameters() const { return parameters_; }
    std::int64_t depth() const { return std::ssize(layers_); }
    std::int64_t output_width(std::int64_t layer) const { return widths_.at(layer + 1); }

    /// The logits of the last block's destinations, with the dropout of this step.
    Tensor train_forward(std::span<const Block> blocks, LayerInput input, std::int64_t step) const;

    /// One layer alone, without dropout.
    Tensor infer_layer(std::int64_t layer, const Block& block, const LayerInput& input) const;

private:
    Tensor run_layer(std::int64_t layer, const Block& block, const LayerInput& input,
                     Activation dropout) const;

    std::string activation_;
    float dropout_;
    std::int64_t seed_;
    std::vector<std::int64_t> widths_;
    std::vector<NamedTensor> parameters_;
    std::vector<std::unique_ptr<Layer>> layers_;
};

/// What the first layer reads: the mapped features themselves, or `fetched` for a compact block.
LayerInput feature_input(const FeatureStore& store, const FeatureRows& fetched);

}  // namespace edgewise
