#pragma once

#include "core/runs/analysis/grid_analysis.h"
#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

class ImportanceBars;

/// A heat map of the validation score over two settings, and each setting's importance.
class SettingsPlot : public PanelPlot {
    Q_OBJECT

public:
    SettingsPlot();

    void show_comparison(const RunComparison& comparison, const HeatMap& map);

private:
    void write_scores(const HeatMap& map, const MetricEntry& metric);

    Panel heat_;
    QCPColorMap* cells_;
    ImportanceBars* shares_;
};

}  // namespace edgewise::ui
