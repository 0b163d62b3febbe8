#include "core/runs/workspace/curves.h"

#include <algorithm>

#include "core/experiment/catalogue/catalogue.h"
#include "core/runs/workspace/sql.h"

namespace edgewise {

std::span<const CurveMetric> curve_metrics() {
    constexpr const char* steps = "steps WHERE run = ? AND rank = 0 ORDER BY step";
    constexpr const char* epochs = "epochs WHERE run = ? ORDER BY epoch";
    static const std::vector<CurveMetric> all = {
        {"valid", {}, epochs, "valid"},
        {"test", {}, epochs, "test"},
        {"train", {}, epochs, "train"},
        {"epoch_loss", tr("epoch loss"), epochs, "loss"},
        {"valid_loss", tr("validation loss"), epochs, "valid_loss"},
        {"loss", tr("loss"), steps, "loss"},
        {"epoch_seconds", tr("epoch time (s)"), epochs, "seconds"},
        {"evaluation_seconds", tr("evaluation time (s)"), epochs, "evaluation_seconds"},
        {"step_seconds", tr("step latency (ms)"), steps,
         "1000 * (sample_seconds + fetch_seconds + compute_seconds + sync_seconds)"},
        {"sample_seconds", tr("sampling wait (ms)"), steps, "1000 * sample_seconds"},
        {"fetch_seconds", tr("fetch time (ms)"), steps, "1000 * fetch_seconds"},
        {"compute_seconds", tr("compute time (ms)"), steps, "1000 * compute_seconds"},
        {"sync_seconds", tr("sync time (ms)"), steps, "1000 * sync_seconds"},
        {"memory", tr("memory (MiB)"), "memory WHERE run = ? ORDER BY rowid", "bytes / 1048576.0"},
        {"gpu_memory", tr("GPU memory (MiB)"), steps, "nullif(gpu_memory_bytes, 0) / 1048576.0"},
    };
    return all;
}

const CurveMetric& curve_metric(const std::string& name) {
    const auto found = std::ranges::find(curve_metrics(), name, &CurveMetric::name);
    if (found != curve_metrics().end()) return *found;
    throw InputError(tr("%1 must be %2, not '%3'.", std::string("--metric"),
                        tr("one of %1", join(names_in(curve_metrics()))), name));
}

Curve read_curve(const Workspace& workspace, const RunRecord& run, const CurveMetric& metric,
                 XAxis axis) {
    auto rows =
        sql::query(workspace.database(),
                   substitute("SELECT %1, %2 FROM %3",
                              {axis == XAxis::Time ? "time" : "step", metric.value, metric.rows}),
                   run.id);
    const auto unit = double(axis == XAxis::Epoch ? std::max(run.steps_per_epoch, 1L) : 1);
    const double scale = metric.title.empty() ? run.metric().scale() : 1;
    Curve curve;
    for (double x = 0, y = 0; rows.executeStep();) {
        sql::read_row(rows, x, y);
        if (!std::isfinite(y)) continue;
        x /= unit;
        y *= scale;
        if (curve.x.empty() || x > curve.x.back()) {
            curve.x.push_back(x);
            curve.y.push_back(y);
        } else if (x == curve.x.back()) {
            // Memory is read several times within a long step.
            curve.y.back() = std::max(curve.y.back(), y);
        }
    }
    return curve;
}

std::optional<double> mean_epoch_seconds(const Workspace& workspace, RunId run) {
    auto row = sql::query(workspace.database(),
                          "SELECT ifnull(avg(seconds) FILTER (WHERE epoch > 1), avg(seconds)) FROM "
                          "epochs WHERE run = ?",
                          run);
    row.executeStep();
    std::optional<double> seconds;
    sql::read_row(row, seconds);
    return seconds;
}

}  // namespace edgewise
