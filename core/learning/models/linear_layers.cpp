#include <numbers>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/linear.h"
#include "core/learning/models/linear_map.h"

namespace edgewise {
namespace {

/// A linear map of a node's own row, of its neighbours' aggregate, or of both. Whether that
/// aggregate is GraphSAGE's or GCN's is decided by the block's weights.
class GraphLinearLayer : public Layer {
public:
    explicit GraphLinearLayer(ops::LinearWeights weights) : weights_(std::move(weights)) {}

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        return linear_map(block, input, weights_, activation);
    }

    const ops::LinearWeights* linear_weights() const override { return &weights_; }
    std::optional<ops::LinearWeights> first_map() const override { return weights_; }

private:
    ops::LinearWeights weights_;
};

/// GraphSAGE on the largest of each input among the neighbours.
class MaxSageLayer : public Layer {
public:
    MaxSageLayer(Tensor self, Tensor neighbor, Tensor bias)
        : self_(std::move(self)), neighbor_(std::move(neighbor)), bias_(std::move(bias)) {}

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        const auto largest = ops::max_of_sources(*block, input.dense_rows(neighbor_));
        return ops::activate(
            ops::linear(largest, neighbor_, input.precision).add(input.project_own(block, self_)),
            bias_, activation);
    }

private:
    Tensor self_;
    Tensor neighbor_;
    Tensor bias_;
};

}  // namespace

std::unique_ptr<Layer> make_sage_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    const auto self = parameters.xavier("self", spec.inputs, spec.outputs, std::numbers::sqrt2);
    const auto neighbor =
        parameters.xavier("neighbor", spec.inputs, spec.outputs, std::numbers::sqrt2);
    const auto bias = parameters.linear("bias", {spec.outputs}, spec.inputs);
    if (spec.takes_maximum) return std::make_unique<MaxSageLayer>(self, neighbor, bias);
    return std::make_unique<GraphLinearLayer>(ops::LinearWeights{self, neighbor, bias});
}

std::unique_ptr<Layer> make_gcn_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<GraphLinearLayer>(
        ops::LinearWeights{std::nullopt, parameters.xavier("neighbor", spec.inputs, spec.outputs),
                           parameters.constant("bias", {spec.outputs}, 0)});
}

std::unique_ptr<Layer> make_mlp_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<GraphLinearLayer>(
        ops::LinearWeights{parameters.xavier("self", spec.inputs, spec.outputs), std::nullopt,
                           parameters.linear("bias", {spec.outputs}, spec.inputs)});
}

}  // namespace edgewise
