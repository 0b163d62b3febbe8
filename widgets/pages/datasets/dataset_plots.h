#pragma once

#include "core/data/store/dataset_info.h"
#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// A dataset's degrees, on logarithmic axes, and the sizes of its classes. Point clouds have
/// only the latter.
class DatasetPlots : public PanelPlot {
    Q_OBJECT

public:
    DatasetPlots();

    void show_dataset(const DatasetInfo& info);

private:
    void show_degrees(const GraphStatistics& statistics);
    void show_classes(const DatasetInfo& info);
    void show_target(const TargetSummary& target);

    QCPGraph* degrees_;
    QCPBars* classes_;
};

}  // namespace edgewise::ui
