#include "core/engine/ops/activate.h"
#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/edge_messages.h"
#include "core/engine/ops/linear.h"
#include "core/learning/models/linear_map.h"

namespace edgewise {
namespace {

/// Xu and others' GIN: a two-layer perceptron of (1 + ε) · h[v] + Σ h[u]. Its first layer is linear
/// in both terms, so the fused kernel does the sum, that layer and its ReLU together. With edge
/// features it is Hu and others' GINE, which sums ReLU(h[u] + W e + b) instead.
class GinLayer : public Layer {
public:
    GinLayer(const LayerSpec& spec, ParameterMaker& parameters)
        : epsilon_(parameters.constant("epsilon", {1}, 0)),
          inner_(parameters.linear("inner", {spec.inputs, spec.hidden}, spec.inputs)),
          inner_bias_(parameters.linear("inner_bias", {spec.hidden}, spec.inputs)),
          outer_(parameters.linear("outer", {spec.hidden, spec.outputs}, spec.hidden)),
          bias_(parameters.linear("bias", {spec.outputs}, spec.hidden)) {
        if (spec.edge_width > 0) edge_ = Linear(parameters, spec.edge_width, spec.inputs, "edge");
    }

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        if (edge_.weight.defined()) return with_edge_features(block, input, activation);
        if (can_sum_first(*block, input)) {
            const auto map = [&](const Tensor& rows, const Tensor& weight, const Tensor& bias,
                                 const Activation& after) {
                return ops::graph_linear(block, rows, {weight, std::nullopt, bias}, after,
                                         {.precision = input.precision});
            };
            const auto sums = ops::aggregate_with_own(block, input.dense, epsilon_);
            return map(map(sums, inner_, inner_bias_, {.relu = true}), outer_, bias_, activation);
        }
        const auto hidden = linear_map(block, input, inner_map(), {.relu = true});
        return ops::activate(ops::linear(hidden, outer_, input.precision), bias_, activation);
    }

    std::optional<ops::LinearWeights> first_map() const override {
        return edge_.weight.defined() ? std::nullopt : std::optional(inner_map());
    }

private:
    Tensor with_edge_features(const Shared<Block>& block, const LayerInput& input,
                              const Activation& activation) const {
        const auto x = input.dense_rows(inner_);
        auto sums = ops::message_sums(block, {x, edge_.bias.unsqueeze(0),
                                              edge_features_of(block, edge_.weight), edge_.weight});
        if (const auto scales = block->edges.view().row_scales; !scales.empty())
            sums = sums.mul(tensor_over(scales, sums.device(), block).unsqueeze(1));
        sums = sums.addcmul(x.slice(0, 0, sums.size(0)), epsilon_.add(1));
        const auto hidden =
            ops::activate(ops::linear(sums, inner_, input.precision), inner_bias_, {.relu = true});
        return ops::activate(ops::linear(hidden, outer_, input.precision), bias_, activation);
    }

    /// Where every source is a destination, as on whole graphs, adding the two terms first halves
    /// the first product.
    bool can_sum_first(const Block& block, const LayerInput& input) const {
        const auto& x = input.dense;
        return block.is_compact && block.edges.rows() == block.source_count() && x.defined() &&
               x.scalar_type() == at::kFloat && x.size(1) <= inner_.size(1) &&
               !input.known.aggregate.defined() && !input.known.messages.defined() &&
               ops::uses_tiled_matmul(inner_) && ops::uses_tiled_matmul(outer_) &&
               (!at::GradMode::is_enabled() || block.reversed.rows() == block.source_count());
    }

    ops::LinearWeights inner_map() const {
        return {inner_.mul(epsilon_.add(1)), inner_, inner_bias_};
    }

    Tensor epsilon_;
    Tensor inner_;
    Tensor inner_bias_;
    Tensor outer_;
    Tensor bias_;
    Linear edge_;
};

}  // namespace

std::unique_ptr<Layer> make_gin_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<GinLayer>(spec, parameters);
}

}  // namespace edgewise
