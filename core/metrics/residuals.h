#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/metrics/metric.h"

namespace edgewise {

/// Accumulates, for each target, the sums from which the regression metrics are computed.
class Residuals {
public:
    explicit Residuals(std::vector<TargetScale> scales)
        : scales_(std::move(scales)), sums_(SumCount * scales_.size()) {}

    /// Adds one node's standardised outputs and its unscaled true values. NaN is a missing value.
    void add(std::span<const float> outputs, std::span<const float> truth);
    /// The raw sums. They can be summed element-wise across ranks.
    std::span<double> sums() { return sums_; }

    /// Empty if no node has a value for the target. R² is also empty if the target is constant.
    std::optional<double> score_of_target(Metric metric, std::size_t target) const;
    /// The unweighted mean over the targets that have a score, as in scikit-learn.
    std::optional<double> score(Metric metric) const;
    /// The mean squared error over all standardised values, which is the loss.
    std::optional<double> standardised_squared_error() const;
    /// The residuals of a baseline that predicts the training mean for the same nodes.
    Residuals of_training_means() const;

private:
    /// The sums are over standardised values, so that a large mean costs no precision.
    enum Sum : std::uint8_t {
        Count,
        Truth,
        AbsoluteTruth,
        SquaredTruth,
        AbsoluteError,
        SquaredError,
        SumCount
    };

    std::vector<TargetScale> scales_;
    std::vector<double> sums_;
};

}  // namespace edgewise
