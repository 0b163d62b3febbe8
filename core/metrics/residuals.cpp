#include "core/metrics/residuals.h"

#include <cmath>

namespace edgewise {

void Residuals::add(std::span<const float> outputs, std::span<const float> truth) {
    for (std::size_t target = 0; target < scales_.size(); ++target) {
        if (std::isnan(truth[target])) continue;
        const double value = scales_[target].standardised(truth[target]);
        const double error = outputs[target] - value;
        const auto sums = std::span(sums_).subspan(SumCount * target);
        sums[Count] += 1;
        sums[Truth] += value;
        sums[AbsoluteTruth] += std::abs(value);
        sums[SquaredTruth] += value * value;
        sums[AbsoluteError] += std::abs(error);
        sums[SquaredError] += error * error;
    }
}

std::optional<double> Residuals::score_of_target(Metric metric, std::size_t target) const {
    const auto sums = std::span(sums_).subspan(SumCount * target);
    if (sums[Count] == 0) return std::nullopt;
    const double unit = scales_[target].deviation;
    if (metric == Metric::Rmse) return unit * std::sqrt(sums[SquaredError] / sums[Count]);
    if (metric == Metric::Mae) return unit * sums[AbsoluteError] / sums[Count];
    const double variation = sums[SquaredTruth] - sums[Truth] * sums[Truth] / sums[Count];
    // A constant target leaves only rounding error here.
    if (variation <= 1e-12 * sums[SquaredTruth]) return std::nullopt;
    return 1 - sums[SquaredError] / variation;
}

std::optional<double> Residuals::score(Metric metric) const {
    double total = 0;
    double count = 0;
    for (std::size_t target = 0; target < scales_.size(); ++target) {
        const auto own = score_of_target(metric, target);
        total += own.value_or(0);
        count += own ? 1 : 0;
    }
    return count > 0 ? std::optional(total / count) : std::nullopt;
}

std::optional<double> Residuals::standardised_squared_error() const {
    double total = 0;
    double count = 0;
    for (std::size_t first = 0; first < sums_.size(); first += SumCount) {
        total += sums_[first + SquaredError];
        count += sums_[first + Count];
    }
    return count > 0 ? std::optional(total / count) : std::nullopt;
}

Residuals Residuals::of_training_means() const {
    auto constant = *this;
    for (std::size_t first = 0; first < sums_.size(); first += SumCount) {
        constant.sums_[first + AbsoluteError] = sums_[first + AbsoluteTruth];
        constant.sums_[first + SquaredError] = sums_[first + SquaredTruth];
    }
    return constant;
}

}  // namespace edgewise
