#pragma once

#include <memory>

#include "core/lab/benchmarks/comparison.h"
#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// Latency, memory and IO side by side: as curves for a sweep, and otherwise as a bar for each
/// result. The bars that have one baseline share a scale, with a dashed line at it.
class BenchPlot : public PanelPlot {
    Q_DECLARE_TR_FUNCTIONS(BenchPlot)

public:
    explicit BenchPlot(std::span<const ComparedResult> results);

    QSize paper_size() const override;

    struct Quantity;

private:
    void add_bars(const Quantity& quantity, int column, std::span<const ComparedResult> results);
    void add_bars_of_workload(const Quantity& quantity, const Panel& panel, int first_row,
                              std::span<const ComparedResult> results,
                              std::span<const ComparedResult> on_scale);
    void add_curves(const Quantity& quantity, int column, std::span<const ComparedResult> results);
    QCPItemText* add_text(const Panel& panel, double x, double row, const QString& text);

    /// The number of rows of bars, including a heading for each workload. 0 for a sweep.
    int rows_ = 0;
    QCPLegend* legend_ = nullptr;
};

/// A variant has the same colour everywhere.
QColor color_of(const BenchResult& result);

}  // namespace edgewise::ui
