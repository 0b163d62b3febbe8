#include "core/engine/ops/activate.h"

#include "core/engine/kernels/aggregate.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/reference.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

struct ActivateFunction : torch::autograd::Function<ActivateFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const OptionalTensor& bias,
                          const Activation& activation) {
        auto out = pooled_like(x);
        const auto passed = passed_bits_for(out, activation);
        kernels::activate(
            {matrix_of(x), bias ? bias->data_ptr<float>() : nullptr, activation, bits_of(passed)},
            matrix_of(out));
        count_traffic({x, out, passed});
        context->save_for_backward({passed});
        save_value(context, std::pair(activation, bias.has_value()));
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto [activation, has_bias] = saved_value<std::pair<Activation, bool>>(context);
        const auto gradient =
            gradient_before(activation, context->get_saved_variables()[0], gradients[0]);
        return {gradient, has_bias ? gradient.sum(0) : Tensor(), {}};
    }
};

Tensor activate_on_cpu(const Tensor& x, const OptionalTensor& bias, const Activation& activation) {
    return ActivateFunction::apply(x.contiguous(), bias, activation);
}

}  // namespace

Tensor activate(const Tensor& x, const OptionalTensor& bias, const Activation& activation) {
    if (x.scalar_type() != at::kFloat)
        return reference::activate(bias ? x.add(*bias) : x, activation);
    if (!bias && activation.is_identity()) return x;
    TORCH_CHECK(!bias || (bias->sizes().equals({x.size(1)}) && bias->is_contiguous()),
                "activate: the bias must be a vector of ", x.size(1));
    static const auto& routes = operators().activate.with_kernel(at::kCPU, activate_on_cpu);
    return routes.on(x, x, bias, activation);
}

Tensor gradient_before(const Activation& activation, const Tensor& passed, const Tensor& gradient) {
    auto after = gradient.contiguous();
    if (activation.is_identity()) return after;
    auto before = pooled_like(after);
    kernels::activation_gradient(activation, bits_of(passed), matrix_of(after), matrix_of(before));
    count_traffic({passed, after, before});
    return before;
}

}  // namespace edgewise::ops
