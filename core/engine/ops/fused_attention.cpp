#include "core/engine/ops/fused_attention.h"

#include "core/engine/ops/activate.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

struct AttentionCall {
    Shared<Block> block;
    AttentionOptions options;
    bool for_training;
};

struct AttentionTensors {
    Tensor z;
    AttentionWeights weights;
    Tensor sources;
    Tensor destinations;
    /// Has a row for each source, since it later holds the gradient of z.
    Tensor derivatives;
    Tensor scores;
    Tensor attention;

    kernels::Attention layer(const AttentionCall& call) const {
        return {*call.block,
                matrix_of(z),
                matrix_of(weights.source),
                matrix_of(weights.destination),
                weights.bias.data_ptr<float>(),
                call.options.dropout,
                call.options.activation};
    }
    kernels::AttentionMemo memo() const {
        return {matrix_of(sources), matrix_of(destinations),
                matrix_of(derivatives).row_range(0, destinations.size(0)), matrix_of(scores),
                matrix_of(attention)};
    }
};

struct AttentionFunction : torch::autograd::Function<AttentionFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& z, const Tensor& source,
                          const Tensor& destination, const Tensor& bias,
                          const AttentionCall& call) {
        using Memo = kernels::AttentionMemo;
        const auto& edges = call.block->edges;
        const auto heads = source.size(0);
        const bool stashes = call.for_training && call.options.edge_values == EdgeValues::Stashed;
        const auto scores = stashes ? pooled_matrix(std::ssize(edges.columns), heads) : Tensor();
        const AttentionTensors kept{z,
                                    {source, destination, bias},
                                    pooled_matrix(z.size(0), Memo::source_width(heads)),
                                    pooled_matrix(edges.rows(), Memo::destination_width(heads)),
                                    call.for_training ? pooled_like(z) : Tensor(),
                                    scores,
                                    pooled_like(scores)};
        auto out = pooled_matrix(edges.rows(), z.size(1));
        const auto passed = passed_bits_for(out, call.options.activation);
        kernels::attention_forward(kept.layer(call), kept.memo(), matrix_of(out), bits_of(passed));

        count_traffic({z, kept.sources, kept.destinations, passed});
        count_sweep(edges, z,
                    {kept.destinations, kept.scores, kept.attention, out,
                     call.for_training ? out : Tensor()});
        count_traffic(4 * heads * std::ssize(edges.columns));
        context->save_for_backward({z, source, destination, bias, kept.sources, kept.destinations,
                                    kept.scores, kept.attention, out, passed});
        context->saved_data["derivatives"] = kept.derivatives;
        save_value(context, call);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto call = saved_value<AttentionCall>(context);
        const auto saved = context->get_saved_variables();
        auto derivatives = context->saved_data["derivatives"];
        TORCH_CHECK(context->saved_data.erase("derivatives") == 1 && derivatives.isTensor(),
                    "fused_attention: the backward pass has already run");
        const AttentionTensors kept{saved[0], {saved[1], saved[2], saved[3]},    saved[4],
                                    saved[5], std::move(derivatives).toTensor(), saved[6],
                                    saved[7]};
        const auto& out = saved[8];
        const auto gradient = gradient_before(call.options.activation, saved[9], gradients[0]);
        const auto of_sources = pooled_like(kept.weights.source);
        const auto of_destinations = pooled_like(kept.weights.destination);
        const auto of_bias = pooled_matrix(1, out.size(1)).squeeze(0);
        kernels::attention_backward(kept.layer(call), kept.memo(), matrix_of(out),
                                    matrix_of(gradient),
                                    {matrix_of(kept.derivatives), matrix_of(of_sources),
                                     matrix_of(of_destinations), of_bias.data_ptr<float>()});
        count_backward(*call.block, kept, gradient);
        return {kept.derivatives, of_sources, of_destinations, of_bias, {}};
    }

    static void count_backward(const Block& block, const AttentionTensors& kept,
                               const Tensor& gradient) {
        // The output and the derivatives are as large as the gradient.
        count_traffic({gradient, gradient, gradient, kept.destinations});
        count_sweep(block.reversed, gradient, {kept.z, kept.z, kept.scores, kept.attention});
        count_traffic({kept.sources, kept.sources});
        // Each edge reads its position and one destination value or, when recomputing, all four
        // values.
        const auto head_bytes = 4 * kept.weights.source.size(0);
        count_traffic(std::ssize(block.edges.columns) *
                      (kept.attention.defined() ? 8 + head_bytes : 4 * head_bytes));
    }
};

Tensor fused_attention_on_cpu(const Shared<Block>& block, const Tensor& z,
                              const AttentionWeights& weights, const AttentionOptions& options) {
    const auto& [source, destination, bias] = weights;
    return AttentionFunction::apply(
        z, source, destination, bias,
        AttentionCall{block, options, needs_gradient({z, source, destination, bias})});
}

}  // namespace

Tensor fused_attention(const Shared<Block>& block, const Tensor& z, const AttentionWeights& weights,
                       const AttentionOptions& options) {
    const auto& [source, destination, bias] = weights;
    const bool for_training = needs_gradient({z, source, destination, bias});
    check_edge_block("fused_attention", *block, z, for_training);
    TORCH_CHECK(source.sizes() == destination.sizes() && source.numel() == z.size(1) &&
                    bias.sizes().equals({z.size(1)}) && bias.is_contiguous(),
                "fused_attention: the vectors and the bias must have ", z.size(1), " values each");
    static const auto& routes =
        operators().fused_attention.with_kernel(at::kCPU, fused_attention_on_cpu);
    return routes.on(z, block, z, weights, options);
}

}  // namespace edgewise::ops
