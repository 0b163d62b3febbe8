#include "core/ops/graph_linear.h"

#include <ATen/ops/empty.h>

#include "core/base/stopwatch.h"
#include "core/kernels/graph_linear.h"
#include "core/ops/saved_value.h"

namespace edgewise::ops {
namespace {

struct GraphLinearCall {
    const Block* block;
    Activation activation;
    bool for_training;
    double* gather_seconds;
};

/// A hidden layer's input is the largest buffer of a step. If its few own rows are copied, it is
/// freed after the forward pass, and its memory serves again for its gradient.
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
        auto out = pooled_matrix(rows, bias.size(0));
        const auto aggregated =
            call.for_training && neighbor ? pooled_matrix(rows, x.size(1)) : Tensor();
        const auto passed = call.for_training ? passed_bits_for(out, call.activation) : Tensor();
        const double gather_share = kernels::graph_linear_forward(
            {*call.block, matrix_of(x), matrix_of(self), matrix_of(neighbor), call.activation},
            bias.data_ptr<float>(), {matrix_of(aggregated), bits_of(passed)}, matrix_of(out));
        if (call.gather_seconds != nullptr) *call.gather_seconds += gather_share * clock.seconds();

        const auto own = call.for_training && self ? own_rows_to_keep(*call.block, x) : Tensor();
        context->save_for_backward(
            {own, self.value_or(Tensor()), neighbor.value_or(Tensor()), aggregated, passed});
        save_value(context, call);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto call = saved_value<GraphLinearCall>(context);
        const auto saved = context->get_saved_variables();
        const auto [own, self, neighbor, aggregated, passed] =
            std::tie(saved[0], saved[1], saved[2], saved[3], saved[4]);

        const auto gradient = gradients[0].contiguous();
        const auto x_gradient = context->needs_input_grad(0)
                                    ? pooled_matrix(std::ssize(call.block->sources),
                                                    (self.defined() ? self : neighbor).size(0))
                                    : Tensor();
        const auto self_gradient = pooled_like(self);
        const auto neighbor_gradient = pooled_like(neighbor);
        const auto bias_gradient = at::empty({gradient.size(1)}, at::kFloat);
        kernels::graph_linear_backward(
            {*call.block, matrix_of(own), matrix_of(self), matrix_of(neighbor), call.activation},
            {matrix_of(aggregated), bits_of(passed)}, matrix_of(gradient),
            {matrix_of(x_gradient), matrix_of(self_gradient), matrix_of(neighbor_gradient),
             bias_gradient.data_ptr<float>()});
        return {x_gradient, self_gradient, neighbor_gradient, bias_gradient, {}};
    }
};

}  // namespace

Tensor graph_linear(const Block& block, const Tensor& x, const LinearWeights& weights,
                    const Activation& activation, double* gather_seconds) {
    const auto inputs = matrix_of(x).columns;
    TORCH_CHECK(weights.self || weights.neighbor, "graph_linear: there is no weight");
    TORCH_CHECK(weights.bias.dim() == 1 && weights.bias.is_contiguous(),
                "graph_linear: the bias must be a vector");
    for (const auto& weight : {weights.self, weights.neighbor}) {
        TORCH_CHECK(!weight || weight->sizes().equals({inputs, weights.bias.size(0)}),
                    "graph_linear: a weight must be ", inputs, " by ", weights.bias.size(0));
    }
    TORCH_CHECK(!block.is_compact || x.size(0) == std::ssize(block.sources),
                "graph_linear: the block has ", block.sources.size(), " sources, but x has ",
                x.size(0), " rows");
    const bool for_training = at::GradMode::is_enabled();
    TORCH_CHECK(!(for_training && x.requires_grad()) ||
                    (block.is_compact && block.reversed.rows() == x.size(0)),
                "graph_linear: a gradient for x needs a compact block with reversed edges");
    return GraphLinearFunction::apply(
        x, weights.self, weights.neighbor, weights.bias,
        GraphLinearCall{&block, activation, for_training, gather_seconds});
}

}  // namespace edgewise::ops
