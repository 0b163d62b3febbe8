#pragma once

#include "core/lab/benchmarks/loader_bench.h"
#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// A row of bars for each timed case: its step, split into waiting and the rest, and its miss
/// rates.
class LoaderPlot : public PanelPlot {
    Q_OBJECT

public:
    LoaderPlot();

    void show_results(std::span<const LoaderResult> results);
    QSize paper_size() const override { return {720, 90 + 24 * waiting_->dataCount()}; }

private:
    static QCPBars* add_bars(const Panel& panel, const QString& name, const QColor& color);
    void arrange_miss_bars();

    QCPBarsGroup* side_by_side_;
    QCPBars* waiting_;
    QCPBars* computing_;
    QCPBars* gpu_misses_;
    QCPBars* cpu_misses_;
};

}  // namespace edgewise::ui
