#pragma once

#include <QLabel>

#include "core/figures/chart.h"
#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// Draws a Chart of the core, without its title.
class ChartPlot : public PanelPlot {
    Q_OBJECT

public:
    explicit ChartPlot(const QString& accessible_name);

    void show_chart(const Chart& chart);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void add(const ChartSeries& series);
    void slant_crowded_names();

    Panel panel_;
    QStringList names_;
};

/// Up to three charts side by side, each under its title.
class ChartRow : public QWidget {
    Q_OBJECT

public:
    explicit ChartRow(const QString& name);

    void show_charts(const std::vector<Chart>& charts);

private:
    std::vector<std::pair<QLabel*, ChartPlot*>> places_;
};

}  // namespace edgewise::ui
