#pragma once

#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// Each setting's importance as a bar, the most important on top.
class ImportanceBars : public QCPBars {
    Q_OBJECT

public:
    explicit ImportanceBars(const PanelPlot::Panel& panel);

    void show_shares(const std::map<std::string, double>& shares);
};

}  // namespace edgewise::ui
