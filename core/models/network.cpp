#include "core/models/network.h"

#include <ATen/ops/elu.h>

#include "core/base/text.h"
#include "core/ops/activate.h"

namespace edgewise {

Network::Network(const Config& config, std::int64_t features, std::int64_t classes)
    : activation_(config.activation),
      dropout_(static_cast<float>(config.dropout)),
      seed_(config.seed),
      widths_(config.layers + 1, config.hidden) {
    widths_.front() = features;
    widths_.back() = classes;
    for (std::int64_t layer = 0; layer < config.layers; ++layer) {
        ParameterMaker maker("layers." + to_text(layer) + ".",
                             RandomKey(config.seed, Purpose::Initialisation), parameters_);
        const LayerSpec spec{.inputs = widths_[layer],
                             .outputs = widths_[layer + 1],
                             .hidden = config.hidden,
                             .variant = model_entry(config.model).kernel_for(config.variant).id,
                             .heads = layer + 1 < config.layers ? config.heads : 1,
                             .attention_dropout = static_cast<float>(config.attention_dropout),
                             .kernels = config.kernels,
                             .pseudo_dims = config.pseudo_dims};
        layers_.push_back(layer_factory(config.model)(spec, maker));
    }
}

Tensor Network::run_layer(std::int64_t layer, const Block& block, const LayerInput& input,
                          Activation dropout) const {
    const Layer& own = *layers_.at(layer);
    if (layer + 1 == depth()) return own.forward(block, input, {});
    if (activation_ == "elu")
        return ops::activate(at::elu(own.forward(block, input, {})), {}, dropout);
    dropout.relu = activation_ == "relu";
    return own.forward(block, input, dropout);
}

Tensor Network::train_forward(std::span<const Block> blocks, LayerInput input,
                              std::int64_t step) const {
    for (std::int64_t layer = 0; layer < depth(); ++layer) {
        const auto key = [&](Purpose purpose) {
            return RandomKey(seed_, purpose).with(step).with(layer);
        };
        const auto& block = blocks[layer];
        input.edge_dropout_key = key(Purpose::EdgeDropout);
        input = {run_layer(layer, block, input,
                           {false, dropout_, key(Purpose::Dropout), block.destinations})};
    }
    return input.dense;
}

Tensor Network::infer_layer(std::int64_t layer, const Block& block, const LayerInput& input) const {
    return run_layer(layer, block, input, {});
}

LayerInput feature_input(const FeatureStore& store, const FeatureRows& fetched) {
    const auto& features = store.features();
    if (features.is_sparse()) return {{}, &fetched};
    const auto values = store.is_read_in_place() ? features.values : std::span(fetched.dense);
    return {borrowed_matrix(values.data(), std::ssize(values) / features.width, features.width)};
}

}  // namespace edgewise
