#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/eye.h>
#include <ATen/ops/leaky_relu.h>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/fused_attention.h"
#include "core/learning/models/layer.h"

namespace edgewise {
namespace {

/// Veličković and others' graph attention, with the heads side by side.
class GatLayer : public Layer {
public:
    GatLayer(const LayerSpec& spec, ParameterMaker& parameters)
        : spec_(spec),
          projection_(parameters.xavier("weight", spec.inputs, spec.outputs)),
          weights_{parameters.xavier("source", spec.heads, head_width()),
                   parameters.xavier("destination", spec.heads, head_width()),
                   parameters.constant("bias", {spec.outputs}, 0)} {}

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        if (!spec_.sum_over_shards) return apply(block, input, projection_, weights_, activation);
        // The scores depend on other ranks' outputs only through W · a. Those two vectors are
        // appended as two more output columns, which the attention vectors then select.
        const auto scoring = projection_.mm(at::cat({weights_.source, weights_.destination}).t());
        const auto picks = at::constant_pad_nd(at::eye(2, scoring.options()), {spec_.outputs, 0});
        return apply(block, input, at::cat({projection_, spec_.sum_over_shards(scoring)}, 1),
                     {picks.slice(0, 0, 1), picks.slice(0, 1, 2),
                      at::constant_pad_nd(weights_.bias, {0, 2})},
                     activation)
            .slice(1, 0, spec_.outputs)
            .contiguous();
    }

private:
    std::int64_t head_width() const { return spec_.outputs / spec_.heads; }
    Tensor by_head(const Tensor& rows) const {
        return rows.unflatten(1, {spec_.heads, rows.size(1) / spec_.heads});
    }

    Tensor apply(const Shared<Block>& block, const LayerInput& input, const Tensor& projection,
                 const ops::AttentionWeights& weights, const Activation& activation) const {
        kernels::EdgeDropout dropout;
        if (input.edge_dropout_key) dropout = {spec_.attention_dropout, *input.edge_dropout_key};
        const auto z = input.project(projection);
        if (spec_.variant == Variant::Fused)
            return ops::fused_attention(block, z, weights,
                                        {dropout, activation, EdgeValues::Stashed});
        if (spec_.variant == Variant::Recompute)
            return ops::fused_attention(block, z, weights,
                                        {dropout, activation, EdgeValues::Recomputed});
        return ops::activate(attend(block, z, weights, dropout), weights.bias, activation);
    }

    Tensor attend(const Shared<Block>& block, const Tensor& z, const ops::AttentionWeights& weights,
                  const kernels::EdgeDropout& dropout) const {
        const auto own = z.slice(0, 0, block->edges.rows());
        const auto scores = spec_.variant == Variant::Naive
                                ? scores_on_edges(block, z, own, weights)
                                : scores_on_nodes(block, z, own, weights);
        auto attention = edge_softmax(block, at::leaky_relu(scores, leaky_slope));
        if (dropout.rate > 0)
            attention = attention.mul(ops::edge_dropout_factors(*block, dropout, attention));
        return ops::weighted_sum(block, attention, z);
    }

    /// a · [z[u] | z[v]], as the paper writes it.
    Tensor scores_on_edges(const Shared<Block>& block, const Tensor& z, const Tensor& own,
                           const ops::AttentionWeights& weights) const {
        const auto ends =
            at::cat({by_head(ops::spread_to_edges(block, ops::End::Source, z)),
                     by_head(ops::spread_to_edges(block, ops::End::Destination, own))},
                    2);
        return ends.mul(at::cat({weights.source, weights.destination}, 1)).sum(2);
    }

    /// Each half of a · [z[u] | z[v]] depends on only one node, so it is computed for each node.
    Tensor scores_on_nodes(const Shared<Block>& block, const Tensor& z, const Tensor& own,
                           const ops::AttentionWeights& weights) const {
        const auto of_sources = by_head(z).mul(weights.source).sum(2);
        const auto of_destinations = by_head(own).mul(weights.destination).sum(2);
        return ops::spread_to_edges(block, ops::End::Source, of_sources)
            .add(ops::spread_to_edges(block, ops::End::Destination, of_destinations));
    }

    static Tensor edge_softmax(const Shared<Block>& block, const Tensor& scores) {
        const auto spread = [&](const Tensor& rows) {
            return ops::spread_to_edges(block, ops::End::Destination, rows);
        };
        const auto powers = scores.sub(spread(ops::max_of_edges(*block, scores.detach()))).exp();
        return powers.div(spread(ops::sum_of_edges(block, powers)));
    }

    LayerSpec spec_;
    Tensor projection_;
    ops::AttentionWeights weights_;
};

}  // namespace

std::unique_ptr<Layer> make_gat_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<GatLayer>(spec, parameters);
}

}  // namespace edgewise
