#include "core/engine/ops/activate.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/fused_mixture.h"
#include "core/learning/models/layer.h"

namespace edgewise {
namespace {

/// Monti and others' mixture model network, as DGL's GMMConv with sum aggregation.
class MonetLayer : public Layer {
public:
    MonetLayer(const LayerSpec& spec, ParameterMaker& parameters)
        : spec_(spec),
          weight_(parameters.xavier("weight", spec.inputs, spec.kernels * spec.outputs)),
          gaussians_{parameters.normal("means", {spec.kernels, spec.pseudo_dims}, 0.1),
                     parameters.constant("inverse_widths", {spec.kernels, spec.pseudo_dims}, 1)},
          bias_(parameters.constant("bias", {spec.outputs}, 0)) {
        if (spec.is_given_coordinates) return;
        pseudo_weight_ = parameters.linear("pseudo_weight", {2, spec.pseudo_dims}, 2);
        pseudo_bias_ = parameters.linear("pseudo_bias", {spec.pseudo_dims}, 2);
    }

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        auto sums =
            mix(block, input,
                spec_.is_given_coordinates ? input.pseudo_coordinates : learnt_coordinates(block));
        if (const auto scales = block->edges.view().row_scales; !scales.empty())
            sums = sums.mul(tensor_over(scales, sums.device(), block).unsqueeze(1));
        return ops::activate(sums, bias_, activation);
    }

private:
    /// tanh of a linear map of both ends' degrees to the power of -½.
    Tensor learnt_coordinates(const Shared<Block>& block) const {
        const auto degrees = tensor_over(block->lists().source_degrees, weight_.device())
                                 .clamp_min(1)
                                 .to(at::kFloat)
                                 .rsqrt_()
                                 .unsqueeze(1);
        const auto of_sources = degrees.mul(pseudo_weight_[0]);
        const auto of_destinations =
            degrees.slice(0, 0, block->edges.rows()).mul(pseudo_weight_[1]).add(pseudo_bias_);
        return ops::spread_to_edges(block, ops::End::Source, of_sources)
            .add(ops::spread_to_edges(block, ops::End::Destination, of_destinations))
            .tanh();
    }

    Tensor mix(const Shared<Block>& block, const LayerInput& input, const Tensor& pseudo) const {
        if (spec_.variant >= Variant::Fused) {
            const auto values =
                spec_.variant == Variant::Fused ? EdgeValues::Stashed : EdgeValues::Recomputed;
            return input.sparse != nullptr
                       ? ops::fused_mixture(block, input.project(weight_), pseudo, gaussians_,
                                            values)
                       : ops::projected_mixture(block, input.dense, weight_, pseudo, gaussians_,
                                                values, input.precision);
        }
        const auto gaps = pseudo.unsqueeze(1).sub(gaussians_.means);
        const auto weights = gaps.mul(gaussians_.inverse_widths).square().sum(2).mul(-0.5).exp();
        return ops::weighted_sum(block, weights, input.project(weight_))
            .unflatten(1, {spec_.kernels, spec_.outputs})
            .sum(1);
    }

    LayerSpec spec_;
    Tensor weight_;
    ops::MixtureKernels gaussians_;
    Tensor bias_;
    Tensor pseudo_weight_;
    Tensor pseudo_bias_;
};

}  // namespace

std::unique_ptr<Layer> make_monet_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<MonetLayer>(spec, parameters);
}

}  // namespace edgewise
