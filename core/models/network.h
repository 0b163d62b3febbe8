#pragma once

#include <span>

#include "core/experiment/config.h"
#include "core/models/layer.h"

namespace edgewise {

/// A stack of one kind of layer. Each may add its own input to its output, and each but the last
/// goes on with layer normalisation, if asked for, an activation and dropout.
class Network {
public:
    /// To learn embeddings, it must be given sparse rows that each pick one out of `features`.
    Network(const Config& config, std::int64_t features, std::int64_t classes);

    const std::vector<NamedTensor>& parameters() const { return parameters_; }
    std::int64_t depth() const { return std::ssize(stages_); }
    std::int64_t output_width(std::int64_t layer) const { return widths_.at(layer + 1); }

    /// The logits of the last block's destinations, with the dropout of this step.
    Tensor train_forward(std::span<const Block> blocks, LayerInput input, std::int64_t step) const;

    /// One layer alone, without dropout.
    Tensor infer_layer(std::int64_t layer, const Block& block, const LayerInput& input) const;

private:
    struct Stage {
        std::unique_ptr<Layer> layer;
        /// The residual link's linear map, unless that link is the identity.
        Tensor shortcut = {};
        /// Layer normalisation's, where there is one.
        Tensor scale = {};
        Tensor shift = {};
    };

    void add_stage(const Config& config);
    Tensor run_layer(std::int64_t layer, const Block& block, LayerInput input,
                     Activation dropout) const;

    bool residual_;
    std::string activation_;
    float dropout_;
    std::int64_t seed_;
    std::vector<std::int64_t> widths_;
    std::vector<NamedTensor> parameters_;
    Tensor embeddings_;
    std::vector<Stage> stages_;
};

/// What the first layer reads: the mapped features themselves, or `fetched` for a compact block.
LayerInput feature_input(const FeatureStore& store, const FeatureRows& fetched);

}  // namespace edgewise
