#include "core/engine/ops/linear.h"

#include <ATen/ops/cat.h>

#include "core/engine/kernels/linear.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

struct LinearFunction : torch::autograd::Function<LinearFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const Tensor& weight,
                          std::int64_t planes, Precision precision) {
        auto out = pooled_matrix(planes * x.size(0), weight.size(1) / planes);
        kernels::linear_forward(matrix_of(x), matrix_of(weight), matrix_of(out), precision);
        count_traffic({x, weight, out});
        context->save_for_backward({x, weight});
        save_value(context, precision);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto saved = context->get_saved_variables();
        const auto gradient = gradients[0].contiguous();
        const auto of_x = context->needs_input_grad(0) ? pooled_like(saved[0]) : Tensor();
        const auto of_weight = pooled_like(saved[1]);
        kernels::linear_backward(matrix_of(saved[0]), matrix_of(saved[1]), matrix_of(gradient),
                                 matrix_of(of_x), matrix_of(of_weight),
                                 saved_value<Precision>(context));
        count_traffic({saved[0], saved[1], gradient, of_x, of_weight});
        return {of_x, of_weight, {}, {}};
    }
};

Tensor linear_planes_on_cpu(const Tensor& x, const Tensor& weight, std::int64_t planes,
                            Precision precision) {
    return LinearFunction::apply(x.contiguous(), weight.contiguous(), planes, precision);
}

Tensor linear_planes(const Tensor& x, const Tensor& weight, std::int64_t planes,
                     Precision precision) {
    TORCH_CHECK(x.dim() == 2 && weight.dim() == 2 && x.size(1) == weight.size(0),
                "linear: cannot multiply ", x.sizes(), " by ", weight.sizes());
    static const auto& routes =
        operators().linear_planes.with_kernel(at::kCPU, linear_planes_on_cpu);
    return routes.on(x, x, weight, planes, precision);
}

}  // namespace

Tensor linear(const Tensor& x, const Tensor& weight, Precision precision) {
    return x.scalar_type() == at::kFloat && has_fused_products(weight)
               ? linear_planes(x, weight, 1, precision)
               : x.mm(weight);
}

Tensor stacked_linear(const Tensor& x, const Tensor& first, const Tensor& second,
                      Precision precision) {
    TORCH_CHECK(first.sizes() == second.sizes(), "stacked_linear: the weights must have one shape");
    return linear_planes(x, at::cat({first, second}, 1), 2, precision);
}

}  // namespace edgewise::ops
