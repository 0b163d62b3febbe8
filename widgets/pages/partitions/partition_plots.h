#pragma once

#include "core/data/partition/partitioning.h"
#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// The edges cut between each pair of parts, and each part's nodes, edges and training nodes.
class PartitionPlots : public PanelPlot {
    Q_OBJECT

public:
    PartitionPlots();

    void show_quality(const PartitionQuality& quality);

private:
    void show_cut(const PartitionQuality& quality);
    void show_sizes(const PartitionQuality& quality);

    QCPColorMap* cut_;
    std::array<QCPBars*, 3> sizes_{};
};

}  // namespace edgewise::ui
