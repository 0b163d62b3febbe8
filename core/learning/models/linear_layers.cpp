#include <numbers>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/linear.h"
#include "core/learning/models/layer.h"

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

private:
    ops::LinearWeights weights_;
};

}  // namespace

Tensor linear_map(const Shared<Block>& block, const LayerInput& input,
                  const ops::LinearWeights& weights, const Activation& activation) {
    if (input.sparse == nullptr && !ops::uses_tiled_matmul(weights.bias)) {
        auto out = weights.bias.expand({block->edges.rows(), -1}).clone();
        if (weights.self) out.addmm_(input.own_rows(block), *weights.self);
        if (weights.neighbor)
            out.addmm_(ops::aggregate(block->edges, part_of(block, block->reversed), input.dense),
                       *weights.neighbor);
        return ops::activate(out, {}, activation);
    }
    if (input.sparse == nullptr)
        return ops::graph_linear(block, input.dense, weights, activation, input.gather_seconds);
    // Aggregating sparse rows would make them dense, so they are projected first.
    ops::AggregateOptions ending{.bias = weights.bias, .activation = activation};
    if (!weights.neighbor) {
        return ops::aggregate(input.sparse->sparse,
                              part_of(input.sparse, input.sparse->sparse_reversed),
                              weights.self.value_or(Tensor()), ending);
    }
    if (weights.self) ending.addend = input.project_own(block, *weights.self);
    return ops::aggregate(block->edges, part_of(block, block->reversed),
                          input.project(*weights.neighbor), ending);
}

std::unique_ptr<Layer> make_sage_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<GraphLinearLayer>(ops::LinearWeights{
        parameters.xavier("self", spec.inputs, spec.outputs, std::numbers::sqrt2),
        parameters.xavier("neighbor", spec.inputs, spec.outputs, std::numbers::sqrt2),
        parameters.linear("bias", {spec.outputs}, spec.inputs)});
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
