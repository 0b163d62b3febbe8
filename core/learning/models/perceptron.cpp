#include "core/learning/models/perceptron.h"

#include <ATen/ops/elu.h>

#include "core/engine/ops/activate.h"

namespace edgewise {

Perceptron::Perceptron(const std::string& name, std::span<const std::int64_t> widths,
                       const Config& config, std::vector<NamedTensor>& parameters,
                       at::TensorOptions options)
    : activation_(config.activation) {
    for (std::size_t layer = 0; layer + 1 < widths.size(); ++layer) {
        ParameterMaker maker(name + "." + to_text(layer) + ".",
                             RandomKey(config.seed, Purpose::Initialisation), parameters, options);
        layers_.emplace_back(maker, widths[layer], widths[layer + 1]);
    }
}

LayerInput Perceptron::hidden(LayerInput input, const Activation& dropout) const {
    for (std::int64_t layer = 0; layer + 1 < std::ssize(layers_); ++layer) {
        const auto& [weight, bias] = layers_[layer];
        const Activation after{activation_ == "relu", dropout.dropout, dropout.key.with(layer),
                               dropout.nodes};
        const auto products = input.project(weight);
        input = {.dense = activation_ == "elu"
                              ? ops::activate(at::elu(products.add(bias)), {}, after)
                              : ops::activate(products, bias, after),
                 .precision = input.precision};
    }
    return input;
}

Tensor Perceptron::output(const LayerInput& hidden) const {
    return ops::activate(hidden.project(layers_.back().weight), layers_.back().bias, {});
}

}  // namespace edgewise
