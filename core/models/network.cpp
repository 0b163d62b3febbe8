#include "core/models/network.h"

#include <map>

#include "core/base/text.h"

namespace edgewise {
namespace {

/// The implementations of `model_catalogue`.
LayerFactory& layer_factory(const std::string& model) {
    static const std::map<std::string, LayerFactory*> factories = {
        {"sage", make_sage_layer}, {"gcn", make_gcn_layer}, {"mlp", make_mlp_layer}};
    return *factories.at(model);
}

}  // namespace

Network::Network(const Config& config, std::int64_t features, std::int64_t classes)
    : dropout_(static_cast<float>(config.dropout)),
      dropout_key_(config.seed, Purpose::Dropout),
      widths_(config.layers + 1, config.hidden) {
    widths_.front() = features;
    widths_.back() = classes;
    for (std::int64_t layer = 0; layer < config.layers; ++layer) {
        ParameterMaker maker("layers." + to_text(layer) + ".",
                             RandomKey(config.seed, Purpose::Initialisation), parameters_);
        layers_.push_back(layer_factory(config.model)(widths_[layer], widths_[layer + 1], maker));
    }
}

Tensor Network::train_forward(std::span<const Block> blocks, LayerInput input,
                              std::int64_t step) const {
    for (std::int64_t layer = 0; layer < depth(); ++layer) {
        const auto& block = blocks[layer];
        const Activation hidden{true, dropout_, dropout_key_.with(step).with(layer),
                                block.destinations};
        input = {
            layers_[layer]->forward(block, input, layer + 1 < depth() ? hidden : Activation{})};
    }
    return input.dense;
}

Tensor Network::infer_layer(std::int64_t layer, const Block& block, const LayerInput& input) const {
    Activation activation;
    activation.relu = layer + 1 < depth();
    return layers_.at(layer)->forward(block, input, activation);
}

LayerInput feature_input(const FeatureStore& store, const FeatureRows& fetched) {
    const auto& features = store.features();
    if (features.is_sparse()) return {{}, &fetched};
    const auto values = store.is_read_in_place() ? features.values : std::span(fetched.dense);
    return {borrowed_matrix(values.data(), std::ssize(values) / features.width, features.width)};
}

}  // namespace edgewise
