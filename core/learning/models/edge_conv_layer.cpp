#include <ATen/ops/cat.h>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/linear.h"
#include "core/learning/models/layer.h"

namespace edgewise {
namespace {

/// Wang and others' EdgeConv: the largest Θ(x[u] - x[v]) + Φx[v] over v's edges u→v.
class EdgeConvLayer : public Layer {
public:
    EdgeConvLayer(const LayerSpec& spec, ParameterMaker& parameters)
        : variant_(spec.variant),
          theta_(parameters.linear("theta", {spec.inputs, spec.outputs}, spec.inputs)),
          phi_(parameters.linear("phi", {spec.inputs, spec.outputs}, spec.inputs)) {}

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        return ops::activate(convolve(block, input), {}, activation);
    }

private:
    Tensor convolve(const Shared<Block>& block, const LayerInput& input) const {
        // Differences of sparse rows would be dense, and there would be one for each edge.
        if (variant_ == Variant::Naive && input.sparse == nullptr)
            return ops::max_of_edges(*block, map_edges(block, input));
        if (variant_ < Variant::Fused) return ops::max_of_edges(*block, map_nodes(block, input));
        const auto own = phi_.sub(theta_);
        return ops::fused_max(*block,
                              input.sparse == nullptr
                                  ? ops::stacked_linear(input.dense, theta_, own, input.precision)
                                  : at::cat({input.project(theta_), input.project(own)}));
    }

    static Tensor at_destinations(const Shared<Block>& block, const Tensor& rows) {
        return ops::spread_to_edges(block, ops::End::Destination,
                                    rows.slice(0, 0, block->edges.rows()));
    }

    Tensor map_edges(const Shared<Block>& block, const LayerInput& input) const {
        const auto& x = input.dense;
        const auto mapped = ops::linear(
            ops::spread_to_edges(block, ops::End::Source, x).sub(at_destinations(block, x)), theta_,
            input.precision);
        return mapped.add(at_destinations(block, input.project(phi_)));
    }

    /// The same as Θx[u] + (Φ - Θ)x[v].
    Tensor map_nodes(const Shared<Block>& block, const LayerInput& input) const {
        return ops::spread_to_edges(block, ops::End::Source, input.project(theta_))
            .add(at_destinations(block, input.project(phi_.sub(theta_))));
    }

    Variant variant_;
    Tensor theta_;
    Tensor phi_;
};

}  // namespace

std::unique_ptr<Layer> make_edge_conv_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<EdgeConvLayer>(spec, parameters);
}

}  // namespace edgewise
