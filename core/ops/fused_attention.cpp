#include "core/ops/fused_attention.h"

#include "core/ops/edge_operators.h"
#include "core/ops/saved_value.h"
#include "core/ops/traffic.h"

namespace edgewise::ops {
namespace {

struct AttentionCall {
    const Block* block;
    kernels::EdgeDropout dropout;
    bool stashes;
};

struct AttentionTensors {
    Tensor z;
    Tensor source_vectors;
    Tensor destination_vectors;
    Tensor sources;
    Tensor destinations;
    Tensor scores;
    Tensor attention;

    kernels::Attention layer(const AttentionCall& call) const {
        return {*call.block, matrix_of(z), matrix_of(source_vectors),
                matrix_of(destination_vectors), call.dropout};
    }
    kernels::AttentionMemo memo() const {
        return {matrix_of(sources), matrix_of(destinations), matrix_of(scores),
                matrix_of(attention)};
    }
};

struct AttentionFunction : torch::autograd::Function<AttentionFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& z, const Tensor& source_vectors,
                          const Tensor& destination_vectors, const AttentionCall& call) {
        using Memo = kernels::AttentionMemo;
        const auto& edges = call.block->edges;
        const auto heads = source_vectors.size(0);
        const auto scores =
            call.stashes ? pooled_matrix(std::ssize(edges.columns), heads) : Tensor();
        const AttentionTensors kept{z,
                                    source_vectors,
                                    destination_vectors,
                                    pooled_matrix(z.size(0), Memo::source_width(heads)),
                                    pooled_matrix(edges.rows(), Memo::destination_width(heads)),
                                    scores,
                                    pooled_like(scores)};
        auto out = pooled_matrix(edges.rows(), z.size(1));
        kernels::attention_forward(kept.layer(call), kept.memo(), matrix_of(out));

        count_traffic({z, kept.sources, kept.destinations});
        count_sweep(edges, z, {kept.destinations, kept.scores, kept.attention, out});
        count_traffic(4 * heads * std::ssize(edges.columns));
        context->save_for_backward({z, source_vectors, destination_vectors, kept.sources,
                                    kept.destinations, kept.scores, kept.attention});
        save_value(context, call);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto call = saved_value<AttentionCall>(context);
        const auto saved = context->get_saved_variables();
        const AttentionTensors kept{saved[0], saved[1], saved[2], saved[3],
                                    saved[4], saved[5], saved[6]};
        const auto gradient = gradients[0].contiguous();
        const auto of_z = pooled_like(kept.z);
        const auto of_sources = pooled_like(kept.source_vectors);
        const auto of_destinations = pooled_like(kept.destination_vectors);
        kernels::attention_backward(
            kept.layer(call), kept.memo(), matrix_of(gradient),
            {matrix_of(of_z), matrix_of(of_sources), matrix_of(of_destinations)});
        count_backward(call, kept, gradient);
        return {of_z, of_sources, of_destinations, {}};
    }

    static void count_backward(const AttentionCall& call, const AttentionTensors& kept,
                               const Tensor& gradient) {
        const auto& block = *call.block;
        count_sweep(block.edges, kept.z,
                    {gradient, kept.destinations, kept.scores, kept.attention});
        count_sweep(block.reversed, gradient, {kept.z, kept.z, kept.scores, kept.attention});
        count_traffic({kept.z, kept.z, kept.z, kept.sources, kept.sources});
        // For each edge: its position and MeanDot, or else a source's and a destination's values.
        const auto head_bytes = 4 * kept.source_vectors.size(0);
        count_traffic(std::ssize(block.edges.columns) *
                      (call.stashes ? 8 + head_bytes : 5 * head_bytes));
    }
};

}  // namespace

Tensor fused_attention(const Block& block, const Tensor& z, const AttentionVectors& vectors,
                       const kernels::EdgeDropout& dropout, EdgeValues edge_values) {
    const bool for_training = needs_gradient({z, vectors.source, vectors.destination});
    check_edge_block("fused_attention", block, z, for_training);
    TORCH_CHECK(vectors.source.sizes() == vectors.destination.sizes() &&
                    vectors.source.numel() == z.size(1),
                "fused_attention: the vectors must be heads by their width, ", z.size(1),
                " in all");
    return AttentionFunction::apply(
        z, vectors.source, vectors.destination,
        AttentionCall{&block, dropout, for_training && edge_values == EdgeValues::Stashed});
}

}  // namespace edgewise::ops
