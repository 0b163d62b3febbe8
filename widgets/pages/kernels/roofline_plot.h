#pragma once

#include "core/lab/benchmarks/comparison.h"
#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// A roofline plot: each result's FLOP rate against its arithmetic intensity.
class RooflinePlot : public PanelPlot {
    Q_OBJECT

public:
    RooflinePlot();

    /// Returns false if no result includes the machine's limits.
    bool show_results(std::span<const ComparedResult> results);

private:
    Panel panel_;
};

}  // namespace edgewise::ui
