#include "core/engine/ops/edge_messages.h"

#include <ATen/ops/leaky_relu.h>

#include "core/engine/ops/device.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

Tensor message_scores_on_cpu(const Block& block, const Messages& messages, const Tensor& vectors) {
    auto scores = pooled_matrix(block.edges.entries(), vectors.size(0));
    kernels::score_messages(block.edges, views_of(messages, matrix_of),
                            matrix_of(vectors.view({1, -1})), matrix_of(scores));
    return scores;
}

Tensor message_sums_on_cpu(const Block& block, const Messages& messages, const Tensor& factors) {
    auto out = pooled_matrix(block.edges.rows(), messages.sources.size(1));
    kernels::sum_messages(block.edges, views_of(messages, matrix_of), matrix_of(factors),
                          matrix_of(out));
    return out;
}

std::array<Tensor, 3> message_gradients_on_cpu(const Block& block, const Messages& messages,
                                               const Tensor& factors, const Tensor& rows) {
    const auto width = messages.sources.size(1);
    const auto features = messages.features.defined() ? messages.features.size(1) : 0;
    std::array result{pooled_like(messages.sources), pooled_matrix(block.edges.rows(), width),
                      pooled_matrix(features + 1, width)};
    kernels::message_gradients(block, views_of(messages, matrix_of),
                               {matrix_of(factors), repeating_if_one_row(matrix_of(rows))},
                               {matrix_of(result[0]), matrix_of(result[1]), matrix_of(result[2])});
    return result;
}

struct MessageCall {
    Shared<Block> block;
    Tensor features;
    float slope;
};

Tensor weights_of_edges(const Shared<Block>& block, at::Device device) {
    const auto weights = block->edges.view().weights;
    return weights.empty() ? Tensor() : tensor_over(weights, device, block).unsqueeze(1);
}

/// With `vectors` it gives the scores, and otherwise the sums.
struct MessageFunction : torch::autograd::Function<MessageFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& sources,
                          const Tensor& destinations, const OptionalTensor& feature_weights,
                          const OptionalTensor& vectors, const MessageCall& call) {
        const Messages messages{sources, destinations, call.features,
                                feature_weights.value_or(Tensor()), call.slope};
        auto out = vectors ? MessageKernels::scores(*call.block, messages, *vectors)
                           : MessageKernels::sums(*call.block, messages,
                                                  weights_of_edges(call.block, sources.device()));
        count_sweep(call.block->edges, sources, {destinations, call.features, out});
        context->save_for_backward(
            {sources, destinations, messages.feature_weights, vectors.value_or(Tensor())});
        save_value(context, call);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto [block, features, slope] = saved_value<MessageCall>(context);
        const auto saved = context->get_saved_variables();
        const auto& vectors = saved[3];
        const auto gradient = gradients[0].contiguous();
        const auto [of_sources, of_destinations, totals] = MessageKernels::gradients(
            *block, {saved[0], saved[1], features, saved[2], slope},
            vectors.defined() ? gradient : weights_of_edges(block, gradient.device()),
            vectors.defined() ? vectors.view({1, -1}) : gradient);
        count_sweep(block->edges, saved[0], {saved[1], features, gradient, of_destinations});
        count_sweep(block->reversed, of_destinations, {saved[0], features, gradient, of_sources});
        return {of_sources,
                of_destinations.sum_to_size(saved[1].sizes()),
                saved[2].defined() ? totals.slice(0, 0, -1) : Tensor(),
                vectors.defined() ? totals[-1].view_as(vectors) : Tensor(),
                {}};
    }
};

Tensor apply_to_messages(const Shared<Block>& block, const Messages& messages,
                         const Tensor& vectors) {
    const auto& [sources, destinations, features, feature_weights, slope] = messages;
    check_edge_block("messages", *block, sources, at::GradMode::is_enabled());
    TORCH_CHECK(destinations.size(1) == sources.size(1) &&
                    (destinations.size(0) == 1 || destinations.size(0) == block->edges.rows()),
                "messages: the destinations' values are ", destinations.sizes());
    TORCH_CHECK(features.defined() == feature_weights.defined() &&
                    (!features.defined() ||
                     (features.size(0) == block->edges.entries() &&
                      feature_weights.sizes().equals({features.size(1), sources.size(1)}))),
                "messages: the features need a row for each edge, and a weight for each column");
    OptionalTensor weights;
    if (features.defined()) weights.emplace(feature_weights.contiguous());
    OptionalTensor scoring;
    if (vectors.defined()) scoring.emplace(vectors.contiguous());
    return MessageFunction::apply(
        sources.contiguous(), destinations.contiguous(), weights, scoring,
        MessageCall{block, features.defined() ? features.contiguous() : features, slope});
}

}  // namespace

Tensor MessageKernels::scores(const Block& block, const Messages& messages, const Tensor& vectors) {
    static const auto& routes =
        operators().message_scores.with_kernel(at::kCPU, message_scores_on_cpu);
    return routes.on(vectors, block, messages, vectors);
}

Tensor MessageKernels::sums(const Block& block, const Messages& messages, const Tensor& factors) {
    static const auto& routes = operators().message_sums.with_kernel(at::kCPU, message_sums_on_cpu);
    return routes.on(messages.sources, block, messages, factors);
}

std::array<Tensor, 3> MessageKernels::gradients(const Block& block, const Messages& messages,
                                                const Tensor& factors, const Tensor& rows) {
    static const auto& routes =
        operators().message_gradients.with_kernel(at::kCPU, message_gradients_on_cpu);
    return routes.on(rows, block, messages, factors, rows);
}

Tensor stored_messages(const Shared<Block>& block, const Messages& messages) {
    const auto& own = messages.destinations;
    auto sums = spread_to_edges(block, End::Source, messages.sources)
                    .add(own.size(0) == 1 ? own : spread_to_edges(block, End::Destination, own));
    if (messages.features.defined()) sums = sums.addmm(messages.features, messages.feature_weights);
    return at::leaky_relu(sums, messages.slope);
}

Tensor message_scores(const Shared<Block>& block, const Messages& messages, const Tensor& vectors) {
    TORCH_CHECK(vectors.dim() == 2 && vectors.numel() == messages.sources.size(1),
                "message_scores: the vectors must cover a message, with a row for each head");
    if (vectors.scalar_type() != at::kFloat)
        return stored_messages(block, messages).unflatten(1, vectors.sizes()).mul(vectors).sum(2);
    return apply_to_messages(block, messages, vectors);
}

Tensor message_sums(const Shared<Block>& block, const Messages& messages) {
    if (messages.sources.scalar_type() == at::kFloat) return apply_to_messages(block, messages, {});
    const auto weights = weights_of_edges(block, at::kCPU);
    const auto all = stored_messages(block, messages);
    return sum_of_edges(block, weights.defined() ? all.mul(weights) : all);
}

}  // namespace edgewise::ops
