#pragma once

#include <span>

#include "core/runs/workspace/workspace.h"

// One recorded value of a run, from its start to its end.
namespace edgewise {

enum class XAxis : std::uint8_t { Step, Epoch, Time };

struct CurveMetric {
    std::string name;
    /// With the unit. Empty for a score, which is named after the run's metric.
    std::string title;
    /// SQL fragments: the table with any condition, and the value in the title's unit.
    const char* rows;
    const char* value;
};

std::span<const CurveMetric> curve_metrics();
/// Throws InputError.
const CurveMetric& curve_metric(const std::string& name);

/// `x` is in ascending order.
struct Curve {
    std::vector<double> x;
    std::vector<double> y;
};

/// For values that each rank records, this reads those of rank 0.
Curve read_curve(const Workspace& workspace, const RunRecord& run, const CurveMetric& metric,
                 XAxis axis);

/// The mean training time of an epoch. The first epoch is a warm-up, and is left out if there are
/// others. Empty before the first epoch has ended.
std::optional<double> mean_epoch_seconds(const Workspace& workspace, RunId run);

}  // namespace edgewise
