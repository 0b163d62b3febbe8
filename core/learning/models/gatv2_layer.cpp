#include "core/engine/ops/activate.h"
#include "core/engine/ops/edge_messages.h"
#include "core/engine/ops/edge_operators.h"
#include "core/learning/models/attention_steps.h"

namespace edgewise {
namespace {

/// Brody and others' GATv2: an edge's score is a · LeakyReLU(W_l h[u] + W_r h[v] + W_e e).
class Gatv2Layer : public Layer {
public:
    Gatv2Layer(const LayerSpec& spec, ParameterMaker& parameters)
        : spec_(spec),
          source_(parameters.xavier("source", spec.inputs, spec.outputs)),
          source_bias_(parameters.linear("source_bias", {spec.outputs}, spec.inputs)),
          destination_(parameters.xavier("destination", spec.inputs, spec.outputs)),
          destination_bias_(parameters.linear("destination_bias", {spec.outputs}, spec.inputs)),
          attention_(parameters.xavier("attention", spec.heads, spec.outputs / spec.heads)),
          bias_(parameters.constant("bias", {spec.outputs}, 0)) {
        if (spec.edge_width > 0) edge_ = parameters.xavier("edge", spec.edge_width, spec.outputs);
    }

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        const ops::Messages messages{input.map_sources(block, source_, source_bias_),
                                     input.map_destinations(block, destination_, destination_bias_),
                                     edge_features_of(block, edge_), edge_, leaky_slope};
        const bool is_fused = spec_.variant >= Variant::Fused;
        auto scores = is_fused ? ops::message_scores(block, messages, attention_)
                               : ops::stored_messages(block, messages)
                                     .unflatten(1, attention_.sizes())
                                     .mul(attention_)
                                     .sum(2);
        if (spec_.sum_over_shards) scores = spec_.sum_over_shards(scores);
        const auto attention = attention_weights(block, scores, input, spec_);
        const auto sums =
            is_fused
                ? ops::weighted_sum(block, attention, messages.sources)
                : attended_sum(block, attention,
                               ops::spread_to_edges(block, ops::End::Source, messages.sources));
        return ops::activate(sums, bias_, activation);
    }

private:
    LayerSpec spec_;
    Tensor source_;
    Tensor source_bias_;
    Tensor destination_;
    Tensor destination_bias_;
    Tensor attention_;
    Tensor bias_;
    Tensor edge_;
};

}  // namespace

std::unique_ptr<Layer> make_gatv2_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<Gatv2Layer>(spec, parameters);
}

}  // namespace edgewise
