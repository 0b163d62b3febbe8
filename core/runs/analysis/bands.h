#pragma once

#include "core/runs/workspace/curves.h"

// Several seeds' curves as one.
namespace edgewise {

enum class Band : std::uint8_t {
    /// The mean ± the sample standard deviation.
    Deviation,
    /// Student's 95% confidence interval of the mean.
    Interval,
    MinMax,
    None,
};

struct MeanCurve {
    Curve mean;
    /// The band's edges. They meet the mean where only one curve is left. Empty without a band.
    std::vector<double> low;
    std::vector<double> high;
    /// Where a curve ends and others go on, as points of the mean.
    Curve endings;
};

/// At every x that any curve has, over those that span it, with straight lines between points.
MeanCurve mean_curve(std::span<const Curve> curves, Band band);

/// Each value becomes the mean of itself and those before it, `window` in all.
Curve smoothed(Curve curve, std::int64_t window);

/// The t with P(|T| < t) = 0.95.
double student_t_95(std::int64_t degrees_of_freedom);

}  // namespace edgewise
