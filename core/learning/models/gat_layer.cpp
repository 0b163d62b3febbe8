#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/eye.h>
#include <ATen/ops/leaky_relu.h>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/fused_attention.h"
#include "core/learning/models/attention_steps.h"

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
                   parameters.constant("bias", {spec.outputs}, 0)} {
        if (spec.edge_width == 0) return;
        edge_ = parameters.xavier("edge", spec.edge_width, spec.outputs);
        edge_vectors_ = parameters.xavier("edge_vectors", spec.heads, head_width());
    }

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
        // The fused kernel has no place for an edge's own term in its score.
        if (spec_.variant >= Variant::Fused && !edge_.defined()) {
            const auto values =
                spec_.variant == Variant::Fused ? EdgeValues::Stashed : EdgeValues::Recomputed;
            return ops::fused_attention(block, z, weights, {dropout, activation, values});
        }
        const auto own = z.slice(0, 0, block->edges.rows());
        auto scores = spec_.variant == Variant::Naive ? scores_on_edges(block, z, own, weights)
                                                      : scores_on_nodes(block, z, own, weights);
        if (edge_.defined())
            scores = scores.addmm(edge_features_of(block, edge_), feature_scoring());
        const auto attention =
            attention_weights(block, at::leaky_relu(scores, leaky_slope), input, spec_);
        return ops::activate(ops::weighted_sum(block, attention, z), weights.bias, activation);
    }

    /// What each edge feature adds to each head's score.
    Tensor feature_scoring() const {
        const auto own = by_head(edge_).mul(edge_vectors_).sum(2);
        return spec_.sum_over_shards ? spec_.sum_over_shards(own) : own;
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

    LayerSpec spec_;
    Tensor projection_;
    ops::AttentionWeights weights_;
    Tensor edge_;
    Tensor edge_vectors_;
};

}  // namespace

std::unique_ptr<Layer> make_gat_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<GatLayer>(spec, parameters);
}

}  // namespace edgewise
