#include "core/learning/models/attention_steps.h"

#include "core/engine/ops/edge_operators.h"

namespace edgewise {

Tensor attention_weights(const Shared<Block>& block, const Tensor& scores, const LayerInput& input,
                         const LayerSpec& spec) {
    auto attention = spec.variant < Variant::Fused ? ops::unfused_edge_softmax(block, scores)
                                                   : ops::edge_softmax(block, scores);
    if (!input.edge_dropout_key || spec.attention_dropout == 0) return attention;
    return attention.mul(ops::edge_dropout_factors(
        *block, {spec.attention_dropout, *input.edge_dropout_key}, attention));
}

Tensor attended_sum(const Shared<Block>& block, const Tensor& attention, const Tensor& values) {
    const auto heads = attention.size(1);
    return ops::sum_of_edges(block, values.unflatten(1, {heads, values.size(1) / heads})
                                        .mul(attention.unsqueeze(2))
                                        .flatten(1));
}

}  // namespace edgewise
