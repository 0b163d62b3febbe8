#include "core/engine/ops/batch_norm.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/native_batch_norm.h>

#include "core/engine/kernels/batch_norm.h"
#include "core/engine/ops/activate.h"
#include "core/engine/ops/saved_value.h"

namespace edgewise::ops {
namespace {

struct BatchNormCall {
    Activation activation;
    float floor;
    /// The forward pass fills these in.
    Tensor mean;
    Tensor variance;

    kernels::BatchNorm on(const Tensor& x, const Tensor& scale, const Tensor& passed) const {
        return {matrix_of(x),           scale.data_ptr<float>(),    activation, bits_of(passed),
                mean.data_ptr<float>(), variance.data_ptr<float>(), floor};
    }
};

struct BatchNormFunction : torch::autograd::Function<BatchNormFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const Tensor& scale,
                          const Tensor& shift, const BatchNormCall& call) {
        auto out = pooled_like(x);
        const auto passed = passed_bits_for(out, call.activation);
        kernels::batch_norm_forward(call.on(x, scale, passed), shift.data_ptr<float>(),
                                    matrix_of(out));
        context->save_for_backward({x, scale, passed});
        save_value(context, call);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto saved = context->get_saved_variables();
        const auto gradient = gradients[0].contiguous();
        const auto of_x = pooled_like(gradient);
        const auto of_scale = at::empty({gradient.size(1)}, at::kFloat);
        const auto of_shift = at::empty({gradient.size(1)}, at::kFloat);
        kernels::batch_norm_backward(
            saved_value<BatchNormCall>(context).on(saved[0], saved[1], saved[2]),
            matrix_of(gradient), matrix_of(of_x), of_scale.data_ptr<float>(),
            of_shift.data_ptr<float>());
        return {of_x, of_scale, of_shift, {}};
    }
};

}  // namespace

Normalised batch_norm(const Tensor& x, const Tensor& scale, const Tensor& shift, double floor,
                      const Activation& activation) {
    TORCH_CHECK(x.dim() == 2 && x.size(0) > 0 && scale.sizes().equals({x.size(1)}) &&
                    shift.sizes() == scale.sizes(),
                "batch_norm: x needs rows, and a scale and a shift for each column");
    if (x.is_cpu() && x.scalar_type() == at::kFloat) {
        const BatchNormCall call{activation, float(floor), at::empty(scale.sizes(), at::kFloat),
                                 at::empty(scale.sizes(), at::kFloat)};
        return {
            BatchNormFunction::apply(x.contiguous(), scale.contiguous(), shift.contiguous(), call),
            call.mean, call.variance};
    }
    const auto [rows, mean, inverse_deviation] =
        at::native_batch_norm(x, scale, shift, {}, {}, true, 0, floor);
    return {activate(rows, {}, activation), mean.detach(),
            inverse_deviation.detach().pow(-2).sub(floor).clamp_min(0)};
}

}  // namespace edgewise::ops
