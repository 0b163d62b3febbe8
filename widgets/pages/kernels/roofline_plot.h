#pragma once

#include "core/lab/benchmarks/comparison.h"
#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// Each result's rate against its operations per byte, under the machine's two limits.
class RooflinePlot : public PanelPlot {
    Q_OBJECT

public:
    RooflinePlot();

    /// False if none of them has limits.
    bool show_results(std::span<const ComparedResult> results);

private:
    Panel panel_;
};

}  // namespace edgewise::ui
