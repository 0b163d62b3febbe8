#include "core/learning/models/batch_norm.h"

#include "core/engine/ops/activate.h"
#include "core/engine/ops/batch_norm.h"

namespace edgewise {
namespace {

constexpr double variance_floor = 1e-5;
constexpr double share_of_latest_batch = 0.1;

}  // namespace

BatchNorm::BatchNorm(std::int64_t width, ParameterMaker& parameters, ParameterMaker& buffers)
    : scale_(parameters.constant("batch_scale", {width}, 1)),
      shift_(parameters.constant("batch_shift", {width}, 0)),
      mean_(buffers.constant("batch_mean", {width}, 0).requires_grad_(false)),
      variance_(buffers.constant("batch_variance", {width}, 1).requires_grad_(false)) {}

Tensor BatchNorm::forward(const Tensor& x, const Tensor& sums, const Activation& activation) const {
    if (!sums.defined() || x.size(0) < 2) {
        const auto factors = variance_.add(variance_floor).rsqrt().mul(scale_);
        return ops::activate(x.mul(factors), shift_.sub(mean_.mul(factors)), activation);
    }
    const auto [normalised, mean, variance] =
        ops::batch_norm(x, scale_, shift_, variance_floor, activation);
    const auto rows = double(x.size(0));
    sums.narrow(0, 0, 1).add_(rows);
    sums.narrow(0, 1, x.size(1)).add_(mean, rows);
    sums.narrow(0, -x.size(1), x.size(1)).add_(variance, rows * rows / (rows - 1));
    return normalised;
}

void BatchNorm::update_statistics(const Tensor& sums) const {
    const auto rows = sums.narrow(0, 0, 1);
    const auto averages = sums.slice(0, 1).div(rows.clamp_min(1)).view({2, -1});
    const auto share = rows.clamp_max(1).mul(share_of_latest_batch);
    mean_.lerp_(averages[0], share);
    variance_.lerp_(averages[1], share);
}

}  // namespace edgewise
