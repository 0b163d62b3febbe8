#pragma once

#include "core/runs/workspace/curves.h"

// Summarises the curves of several seeds as a mean and a band.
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
    /// The points of the mean at which one curve ends while others go on.
    Curve endings;
};

/// The mean at every x of any curve, over the curves that span that x, interpolated linearly.
MeanCurve mean_curve(std::span<const Curve> curves, Band band);

/// A trailing moving average over `window` values.
Curve smoothed(Curve curve, std::int64_t window);

/// The t with P(|T| < t) = 0.95.
double student_t_95(double degrees_of_freedom);

}  // namespace edgewise
