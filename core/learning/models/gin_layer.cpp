#include "core/engine/ops/activate.h"
#include "core/engine/ops/linear.h"
#include "core/learning/models/linear_map.h"

namespace edgewise {
namespace {

/// Xu and others' GIN: a two-layer perceptron of (1 + ε) · h[v] + Σ h[u]. Its first layer is linear
/// in both terms, so the fused kernel does the sum, that layer and its ReLU together.
class GinLayer : public Layer {
public:
    GinLayer(const LayerSpec& spec, ParameterMaker& parameters)
        : epsilon_(parameters.constant("epsilon", {1}, 0)),
          inner_(parameters.linear("inner", {spec.inputs, spec.hidden}, spec.inputs)),
          inner_bias_(parameters.linear("inner_bias", {spec.hidden}, spec.inputs)),
          outer_(parameters.linear("outer", {spec.hidden, spec.outputs}, spec.hidden)),
          bias_(parameters.linear("bias", {spec.outputs}, spec.hidden)) {}

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        const auto hidden = linear_map(block, input, inner_map(), {.relu = true});
        return ops::activate(ops::linear(hidden, outer_, input.precision), bias_, activation);
    }

    std::optional<ops::LinearWeights> first_map() const override { return inner_map(); }

private:
    ops::LinearWeights inner_map() const {
        return {inner_.mul(epsilon_.add(1)), inner_, inner_bias_};
    }

    Tensor epsilon_;
    Tensor inner_;
    Tensor inner_bias_;
    Tensor outer_;
    Tensor bias_;
};

}  // namespace

std::unique_ptr<Layer> make_gin_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<GinLayer>(spec, parameters);
}

}  // namespace edgewise
