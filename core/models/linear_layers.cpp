#include <cmath>
#include <numbers>

#include "core/models/layer.h"
#include "core/ops/aggregate.h"
#include "core/ops/graph_linear.h"

namespace edgewise {
namespace {

/// A linear map of a node's own row, of its neighbours' aggregate, or of both. Whether that
/// aggregate is GraphSAGE's or GCN's is decided by the block's weights.
class GraphLinearLayer : public Layer {
public:
    explicit GraphLinearLayer(ops::LinearWeights weights) : weights_(std::move(weights)) {}

    Tensor forward(const Block& block, const LayerInput& input,
                   const Activation& activation) const override {
        if (input.sparse == nullptr) {
            return ops::graph_linear(block, input.dense, weights_, activation,
                                     input.gather_seconds);
        }
        // Aggregating sparse rows would fill them in, so they are projected first.
        const auto project = [&](const Tensor& weight, const ops::AggregateOptions& options = {}) {
            return ops::aggregate(input.sparse->sparse, input.sparse->sparse_reversed, weight,
                                  options);
        };
        ops::AggregateOptions ending{.bias = weights_.bias, .activation = activation};
        if (!weights_.neighbor) return project(weights_.self.value_or(Tensor()), ending);
        if (weights_.self)
            ending.addend = project(*weights_.self).slice(0, 0, std::ssize(block.destinations));
        return ops::aggregate(block.edges, block.reversed, project(*weights_.neighbor), ending);
    }

private:
    ops::LinearWeights weights_;
};

Tensor linear_bias(std::int64_t inputs, std::int64_t outputs, ParameterMaker& parameters) {
    return parameters.uniform("bias", {outputs}, 1 / std::sqrt(static_cast<double>(inputs)));
}

}  // namespace

std::unique_ptr<Layer> make_sage_layer(std::int64_t inputs, std::int64_t outputs,
                                       ParameterMaker& parameters) {
    return std::make_unique<GraphLinearLayer>(
        ops::LinearWeights{parameters.xavier("self", inputs, outputs, std::numbers::sqrt2),
                           parameters.xavier("neighbor", inputs, outputs, std::numbers::sqrt2),
                           linear_bias(inputs, outputs, parameters)});
}

std::unique_ptr<Layer> make_gcn_layer(std::int64_t inputs, std::int64_t outputs,
                                      ParameterMaker& parameters) {
    return std::make_unique<GraphLinearLayer>(
        ops::LinearWeights{std::nullopt, parameters.xavier("neighbor", inputs, outputs),
                           parameters.uniform("bias", {outputs}, 0)});
}

std::unique_ptr<Layer> make_mlp_layer(std::int64_t inputs, std::int64_t outputs,
                                      ParameterMaker& parameters) {
    return std::make_unique<GraphLinearLayer>(
        ops::LinearWeights{parameters.xavier("self", inputs, outputs), std::nullopt,
                           linear_bias(inputs, outputs, parameters)});
}

}  // namespace edgewise
