#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/metrics/metric.h"

namespace edgewise {

/// Adds up, for each target, what the regression metrics need to know about a model's errors.
class Residuals {
public:
    explicit Residuals(std::vector<TargetScale> scales)
        : scales_(std::move(scales)), sums_(SumCount * scales_.size()) {}

    /// One node's standardised outputs, and its true values in their own units. NaN is a gap.
    void add(std::span<const float> outputs, std::span<const float> truth);
    /// Those of several ranks can be added up element by element.
    std::span<double> sums() { return sums_; }

    /// Empty if no node has a value, and for R² if all have the same.
    std::optional<double> score_of_target(Metric metric, std::size_t target) const;
    /// The plain mean over the targets that have a score, as in scikit-learn.
    std::optional<double> score(Metric metric) const;
    /// The mean over all values, which is the loss.
    std::optional<double> standardised_squared_error() const;
    /// The same nodes, had every one been given the training nodes' means.
    Residuals of_training_means() const;

private:
    /// All are of standardised values, so that a large mean costs no precision.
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
