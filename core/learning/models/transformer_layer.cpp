#include <ATen/ops/cat.h>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/edge_operators.h"
#include "core/learning/models/attention_steps.h"

namespace edgewise {
namespace {

/// Shi and others' graph transformer. An edge's projected features are added to its source's key
/// and to its value, and a linear map of a node's own row is added to the result.
class TransformerLayer : public Layer {
public:
    TransformerLayer(const LayerSpec& spec, ParameterMaker& parameters)
        : spec_(spec),
          key_(parameters.linear("key", {spec.inputs, spec.outputs}, spec.inputs)),
          query_(parameters, spec.inputs, spec.outputs, "query"),
          value_(parameters, spec.inputs, spec.outputs, "value"),
          skip_(parameters, spec.inputs, spec.outputs, "skip") {
        if (spec.edge_width > 0)
            edge_ = parameters.linear("edge", {spec.edge_width, spec.outputs}, spec.edge_width);
    }

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        // Scaling the queries' weights is cheaper than scaling every score.
        const auto scale = over_shards(key_.new_full({1}, head_width())).rsqrt();
        const Ends ends{
            input.project(key_), input.map_sources(block, value_.weight, value_.bias),
            input.map_destinations(block, query_.weight.mul(scale), query_.bias.mul(scale)),
            edge_features_of(block, edge_)};
        const auto sums = spec_.variant >= Variant::Fused ? attend_on_nodes(block, input, ends)
                                                          : attend_on_edges(block, input, ends);
        const auto out = sums.add_(input.map_destinations(block, skip_.weight, skip_.bias));
        return activation.is_identity() ? out : ops::activate(out, {}, activation);
    }

private:
    struct Ends {
        Tensor keys;
        Tensor values;
        Tensor queries;
        Tensor features;
    };

    std::int64_t head_width() const { return spec_.outputs / spec_.heads; }
    Tensor over_shards(const Tensor& own) const {
        return spec_.sum_over_shards ? spec_.sum_over_shards(own) : own;
    }
    Tensor of_head(const Tensor& rows, std::int64_t head) const {
        return rows.narrow(1, head * head_width(), head_width());
    }

    Tensor attend_on_edges(const Shared<Block>& block, const LayerInput& input,
                           const Ends& ends) const {
        const auto on_edges = [&](const Tensor& rows) {
            const auto spread = ops::spread_to_edges(block, ops::End::Source, rows);
            return edge_.defined() ? spread.addmm(ends.features, edge_) : spread;
        };
        const auto scores = ops::spread_to_edges(block, ops::End::Destination, ends.queries)
                                .mul(on_edges(ends.keys))
                                .unflatten(1, {spec_.heads, head_width()})
                                .sum(2);
        return attended_sum(block, attention_weights(block, over_shards(scores), input, spec_),
                            on_edges(ends.values));
    }

    /// The features enter linearly, so each head's query is mapped to their space, and their
    /// attended sum is mapped back. No edge then needs a projected row.
    Tensor attend_on_nodes(const Shared<Block>& block, const LayerInput& input,
                           const Ends& ends) const {
        const auto for_each_head = [&](const auto& compute) {
            std::vector<Tensor> columns(spec_.heads);
            for (std::int64_t head = 0; head < spec_.heads; ++head) columns[head] = compute(head);
            return at::cat(columns, 1);
        };
        auto scores = ops::edge_dots(block, ends.keys, ends.queries, spec_.heads);
        if (edge_.defined()) {
            scores = scores.add(for_each_head([&](std::int64_t head) {
                const auto asked = of_head(ends.queries, head).mm(of_head(edge_, head).t());
                return ops::spread_to_edges(block, ops::End::Destination, asked)
                    .mul(ends.features)
                    .sum(1, true);
            }));
        }
        const auto attention = attention_weights(block, over_shards(scores), input, spec_);
        auto sums = ops::weighted_sum(block, attention, ends.values);
        if (!edge_.defined()) return sums;
        return sums.add(for_each_head([&](std::int64_t head) {
            return ops::sum_of_edges(block, attention.narrow(1, head, 1).mul(ends.features))
                .mm(of_head(edge_, head));
        }));
    }

    LayerSpec spec_;
    Tensor key_;
    Linear query_;
    Linear value_;
    Linear skip_;
    Tensor edge_;
};

}  // namespace

std::unique_ptr<Layer> make_transformer_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<TransformerLayer>(spec, parameters);
}

}  // namespace edgewise
