#include "core/engine/ops/graph_linear.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>

#include "core/base/stopwatch.h"
#include "core/engine/kernels/graph_linear.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/saved_value.h"

namespace edgewise::ops {
namespace {

struct GraphLinearCall {
    Shared<Block> block;
    Activation activation;
    bool for_training;
    GraphLinearOptions options;
    /// If set, the result is the gathered input of this block's layer, with `gathered_rows` rows
    /// side by side.
    Shared<Block> next = {};
    std::int64_t gathered_rows = 0;
    /// Whether nothing else reads x, so that its gradient may overwrite it.
    bool consumes_input = false;
};

/// A hidden layer's input is the largest buffer of a step. Copying the few destination rows lets it
/// be freed after the forward pass, and its memory is then reused for its gradient.
Tensor own_rows_to_keep(const Block& block, const Tensor& x) {
    const auto rows = std::ssize(block.destinations);
    if (!x.requires_grad() || 2 * rows > x.size(0)) return x;
    return pooled_matrix(rows, x.size(1)).copy_(x.narrow(0, 0, rows));
}

struct GraphLinearFunction : torch::autograd::Function<GraphLinearFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const OptionalTensor& self,
                          const OptionalTensor& neighbor, const Tensor& bias,
                          const GraphLinearCall& call) {
        const Stopwatch clock;
        const auto rows = std::ssize(call.block->destinations);
        auto out = call.next == nullptr
                       ? pooled_matrix(rows, bias.size(0))
                       : pooled_matrix(call.next->edges.rows(), call.gathered_rows * bias.size(0));
        const auto& [known, precision, gather_seconds] = call.options;
        const auto aggregated = !known.defined() && call.for_training && neighbor
                                    ? pooled_matrix(rows, x.size(1), precision)
                                    : known;
        const auto passed = call.for_training
                                ? passed_bits_for(bias.expand({rows, -1}), call.activation)
                                : Tensor();
        const kernels::GraphLinear layer{*call.block,         input_rows_of(x), matrix_of(self),
                                         matrix_of(neighbor), call.activation,  precision};
        const kernels::GraphLinearMemo memo{stored_rows_of(aggregated), bits_of(passed),
                                            known.defined()};
        const auto run = [&](const auto&... next) {
            return kernels::graph_linear_forward(layer, bias.data_ptr<float>(), memo, next...,
                                                 matrix_of(out));
        };
        const double gather_share = call.next == nullptr ? run() : run(*call.next);
        if (gather_seconds != nullptr) *gather_seconds += gather_share * clock.seconds();

        const auto own = call.for_training && self ? own_rows_to_keep(*call.block, x) : Tensor();
        context->save_for_backward(
            {own, self.value_or(Tensor()), neighbor.value_or(Tensor()), aggregated, passed});
        context->saved_data["input_rows"] = x.size(0);
        save_value(context, call);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto call = saved_value<GraphLinearCall>(context);
        const auto saved = context->get_saved_variables();
        const auto [own, self, neighbor, aggregated, passed] =
            std::tie(saved[0], saved[1], saved[2], saved[3], saved[4]);

        const auto gradient = gradients[0].contiguous();
        const auto& weight = self.defined() ? self : neighbor;
        Tensor x_gradient;
        if (call.consumes_input) {
            x_gradient = own.detach();
            // This makes autograd refuse a second backward pass.
            x_gradient.unsafeGetTensorImpl()->bump_version();
        } else if (context->needs_input_grad(0)) {
            x_gradient = pooled_matrix(context->saved_data["input_rows"].toInt(), weight.size(0));
        }
        const auto self_gradient = pooled_like(self);
        const auto neighbor_gradient = pooled_like(neighbor);
        const auto bias_gradient = at::empty({weight.size(1)}, at::kFloat);
        const kernels::GraphLinear layer{*call.block,     input_rows_of(own),
                                         matrix_of(self), matrix_of(neighbor),
                                         call.activation, call.options.precision};
        const kernels::GraphLinearMemo memo{stored_rows_of(aggregated), bits_of(passed)};
        const auto run = [&](const auto&... next) {
            kernels::graph_linear_backward(
                layer, memo, next..., matrix_of(gradient),
                {matrix_of(x_gradient), matrix_of(self_gradient), matrix_of(neighbor_gradient),
                 bias_gradient.data_ptr<float>()});
        };
        call.next == nullptr ? run() : run(*call.next);
        return {x_gradient, self_gradient, neighbor_gradient, bias_gradient, {}};
    }
};

void check_graph_linear(const Block& block, std::int64_t rows, std::int64_t inputs,
                        bool needs_gradient, const LinearWeights& weights) {
    TORCH_CHECK(weights.self || weights.neighbor, "graph_linear: there is no weight");
    TORCH_CHECK(weights.bias.dim() == 1 && weights.bias.is_contiguous(),
                "graph_linear: the bias must be a vector");
    for (const auto& weight : {weights.self, weights.neighbor}) {
        TORCH_CHECK(!weight || weight->sizes().equals({inputs, weights.bias.size(0)}),
                    "graph_linear: a weight must be ", inputs, " by ", weights.bias.size(0));
    }
    TORCH_CHECK(!block.is_compact || rows == block.source_count(), "graph_linear: the block has ",
                block.source_count(), " sources, but x has ", rows, " rows");
    TORCH_CHECK(!needs_gradient || (block.is_compact && block.reversed.rows() == rows),
                "graph_linear: a gradient for x needs a compact block with reversed edges");
}

void check_known_aggregate(const Block& block, const Tensor& x, const LinearWeights& weights,
                           const Tensor& aggregate) {
    TORCH_CHECK(!aggregate.defined() ||
                    (weights.neighbor && aggregate.sizes().equals({block.edges.rows(), x.size(1)})),
                "graph_linear: a known aggregate needs a row for each destination, and a weight");
}

Tensor graph_linear_on_cpu(const Shared<Block>& block, const Tensor& x,
                           const LinearWeights& weights, const Activation& activation,
                           const GraphLinearOptions& options) {
    return GraphLinearFunction::apply(
        x, weights.self, weights.neighbor, weights.bias,
        GraphLinearCall{block, activation, at::GradMode::is_enabled(), options});
}

}  // namespace

Tensor graph_linear(const Shared<Block>& block, const Tensor& x, const LinearWeights& weights,
                    const Activation& activation, const GraphLinearOptions& options) {
    check_graph_linear(*block, x.size(0), x.size(1), needs_gradient({x}), weights);
    check_known_aggregate(*block, x, weights, options.aggregate);
    static const auto& routes = operators().graph_linear.with_kernel(at::kCPU, graph_linear_on_cpu);
    return routes.on(x, block, x, weights, activation, options);
}

Tensor two_graph_linears(const Shared<Block>& block, const Tensor& x, const LinearWeights& weights,
                         const Activation& activation, const NextLayer& next,
                         const GraphLinearOptions& options) {
    const bool for_training = at::GradMode::is_enabled();
    const auto& [self, neighbor, bias] = next.weights;
    TORCH_CHECK(neighbor && next.block->is_compact,
                "two_graph_linears: the second must aggregate over a compact block");
    check_graph_linear(*block, x.size(0), x.size(1), needs_gradient({x}), weights);
    check_known_aggregate(*block, x, weights, options.aggregate);
    check_graph_linear(*next.block, block->edges.rows(), weights.bias.size(0), for_training,
                       next.weights);
    const auto gathered = GraphLinearFunction::apply(
        x, weights.self, weights.neighbor, weights.bias,
        GraphLinearCall{block, activation, for_training, options, next.block, self ? 2 : 1});
    // What remains of the second layer is a plain linear map.
    const OptionalTensor joint = self ? at::cat({*self, *neighbor}) : *neighbor;
    static const OptionalTensor none;
    return GraphLinearFunction::apply(gathered, joint, none, bias,
                                      GraphLinearCall{.block = next.block,
                                                      .activation = next.activation,
                                                      .for_training = for_training,
                                                      .options = {.precision = options.precision},
                                                      .consumes_input = true});
}

}  // namespace edgewise::ops
