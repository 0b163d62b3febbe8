#include "core/engine/ops/aggregate.h"

#include "core/engine/kernels/aggregate.h"
#include "core/engine/kernels/batch_norm.h"
#include "core/engine/ops/activate.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

struct AggregateCall {
    Shared<Adjacency> reversed;
    Activation activation;
    bool has_addend;
    bool has_bias;
    Precision precision;
};

struct AggregateFunction : torch::autograd::Function<AggregateFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const OptionalTensor& addend,
                          const OptionalTensor& bias, const Adjacency* edges,
                          const AggregateCall& call) {
        auto out = pooled_matrix(edges->rows(), x.size(1));
        const auto passed = passed_bits_for(out, call.activation);
        const kernels::GatheredRows rows(*edges, input_rows_of(x), call.precision);
        kernels::aggregate(*edges, rows.view(),
                           {matrix_of(addend), bias ? bias->data_ptr<float>() : nullptr,
                            call.activation, bits_of(passed)},
                           matrix_of(out));
        count_sweep(*edges, x, {out, addend.value_or(Tensor())});
        context->save_for_backward({passed});
        save_value(context, call);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto call = saved_value<AggregateCall>(context);
        const auto gradient =
            gradient_before(call.activation, context->get_saved_variables()[0], gradients[0]);
        Tensor x_gradient;
        if (context->needs_input_grad(0)) {
            x_gradient = pooled_matrix(call.reversed->rows(), gradient.size(1));
            const kernels::GatheredRows rows(*call.reversed, input_rows_of(gradient),
                                             call.precision);
            kernels::aggregate(*call.reversed, rows.view(), {}, matrix_of(x_gradient));
            count_sweep(*call.reversed, gradient, {x_gradient});
        }
        return {x_gradient,
                call.has_addend ? gradient : Tensor(),
                call.has_bias ? gradient.sum(0) : Tensor(),
                {},
                {}};
    }
};

struct AggregateWithOwn : torch::autograd::Function<AggregateWithOwn> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const Tensor& epsilon,
                          const Shared<Block>& block) {
        auto out = pooled_like(x);
        kernels::aggregate_with_own(block->edges, matrix_of(x), 1 + epsilon.item<float>(),
                                    matrix_of(out));
        count_sweep(block->edges, x, {out});
        context->save_for_backward({x, epsilon});
        save_value(context, block);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto saved = context->get_saved_variables();
        const auto gradient = gradients[0].contiguous();
        Tensor of_x;
        if (context->needs_input_grad(0)) {
            const auto block = saved_value<Shared<Block>>(context);
            of_x = pooled_like(gradient);
            kernels::aggregate_with_own(block->reversed, matrix_of(gradient),
                                        1 + saved[1].item<float>(), matrix_of(of_x));
            count_sweep(block->reversed, gradient, {of_x});
        }
        return {of_x,
                saved[1].new_full({1},
                                  kernels::inner_product(matrix_of(gradient), matrix_of(saved[0]))),
                {}};
    }
};

Tensor aggregate_on_cpu(const Adjacency& edges, const Shared<Adjacency>& reversed, const Tensor& x,
                        const AggregateOptions& options) {
    return AggregateFunction::apply(
        x, options.addend, options.bias, &edges,
        AggregateCall{reversed, options.activation, options.addend.has_value(),
                      options.bias.has_value(), options.precision});
}

}  // namespace

Tensor aggregate(const Adjacency& edges, const Shared<Adjacency>& reversed, const Tensor& x,
                 const AggregateOptions& options) {
    const auto width = x.size(1);
    TORCH_CHECK(!options.addend || options.addend->sizes().equals({edges.rows(), width}),
                "aggregate: the addend's shape is not the result's");
    TORCH_CHECK(
        !options.bias || (options.bias->sizes().equals({width}) && options.bias->is_contiguous()),
        "aggregate: the bias must be a vector of ", width);
    TORCH_CHECK(!(at::GradMode::is_enabled() && x.requires_grad()) || reversed->rows() == x.size(0),
                "aggregate: the reversed edges have ", reversed->rows(), " rows, but x has ",
                x.size(0));
    static const auto& routes = operators().aggregate.with_kernel(at::kCPU, aggregate_on_cpu);
    return routes.on(x, edges, reversed, x, options);
}

Tensor aggregate_with_own(const Shared<Block>& block, const Tensor& x, const Tensor& epsilon) {
    TORCH_CHECK(
        block->is_compact && block->source_count() == x.size(0) && block->edges.rows() == x.size(0),
        "aggregate_with_own: x needs a row for each source, and each must be a destination");
    TORCH_CHECK(!needs_gradient({x}) || block->reversed.rows() == x.size(0),
                "aggregate_with_own: a gradient for x needs the reversed edges");
    return AggregateWithOwn::apply(x.contiguous(), epsilon, block);
}

}  // namespace edgewise::ops
