#include "core/learning/training/optimiser.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/_fused_adam.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/_fused_sgd.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/zeros.h>

namespace edgewise {

Optimiser::Optimiser(const std::vector<NamedTensor>& parameters, const Config& config,
                     std::int64_t spare_values)
    : is_adam_(config.optimizer != "sgd"),
      decouples_decay_(config.optimizer == "adamw"),
      momentum_(config.momentum),
      weight_decay_(config.weight_decay),
      parameters_(parameters) {
    for (const auto& parameter : parameters) {
        count_ += parameter.value.numel();
        if (parameter.is_sharded) sharded_count_ += parameter.value.numel();
    }
    const auto type =
        parameters.empty() ? at::TensorOptions(at::kFloat) : parameters.front().value.options();
    buffer_ = at::zeros({count_ + spare_values}, type);
    std::int64_t next_sharded = 0;
    std::int64_t next_shared = sharded_count_;
    for (const auto& [name, value, is_sharded] : parameters) {
        auto& offset = is_sharded ? next_sharded : next_shared;
        values_.push_back(value);
        gradients_.push_back(buffer_.narrow(0, offset, value.numel()).view(value.sizes()));
        means_.push_back(at::zeros(value.sizes(), type));
        if (is_adam_) variances_.push_back(at::zeros(value.sizes(), type));
        // Autograd adds to a gradient that is already there, in place.
        value.mutable_grad() = gradients_.back();
        offset += value.numel();
    }
}

void Optimiser::step(double learning_rate, std::int64_t steps_done) {
    constexpr double mean_decay = 0.9;
    constexpr double variance_decay = 0.999;
    constexpr double epsilon = 1e-8;
    const at::NoGradGuard no_gradients;
    if (values_.empty()) return;
    if (!is_adam_) {
        at::_fused_sgd_(values_, gradients_,
                        momentum_ > 0 ? at::TensorList(means_) : at::TensorList(), weight_decay_,
                        momentum_, learning_rate, /*dampening=*/0, /*nesterov=*/false,
                        /*maximize=*/false, /*is_first_step=*/false);
        return;
    }
    const std::vector<Tensor> steps(
        values_.size(), at::scalar_tensor(steps_done + 1, buffer_.options().dtype(at::kFloat)));
    if (decouples_decay_) {
        at::_fused_adamw_(values_, gradients_, means_, variances_, {}, steps, learning_rate,
                          mean_decay, variance_decay, weight_decay_, epsilon, /*amsgrad=*/false,
                          /*maximize=*/false);
        return;
    }
    at::_fused_adam_(values_, gradients_, means_, variances_, {}, steps, learning_rate, mean_decay,
                     variance_decay, weight_decay_, epsilon, /*amsgrad=*/false, /*maximize=*/false);
}

std::pair<Tensor, Tensor> Optimiser::squared_norms() const {
    const auto of = [&](std::int64_t begin, std::int64_t end) {
        return buffer_.slice(0, begin, end).to(at::kDouble).square().sum();
    };
    return {of(0, sharded_count_), of(sharded_count_, count_)};
}

void Optimiser::clip(const Tensor& norm, double most) {
    constexpr double epsilon = 1e-6;
    buffer_.slice(0, 0, count_).mul_(norm.add(epsilon).reciprocal().mul(most).clamp_max(1));
}

std::vector<NamedTensor> Optimiser::state() const {
    std::vector<NamedTensor> tensors;
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        const auto& [name, value, is_sharded] = parameters_[i];
        tensors.push_back(
            {(is_adam_ ? "adam_mean/" : "sgd_momentum/") + name, means_[i], is_sharded});
        if (is_adam_) tensors.push_back({"adam_variance/" + name, variances_[i], is_sharded});
    }
    return tensors;
}

}  // namespace edgewise
