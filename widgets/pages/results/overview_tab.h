#pragma once

#include "widgets/pages/results/result_tab.h"
#include "widgets/plots/chart_plot.h"
#include "widgets/tables/sorted_table.h"

namespace edgewise::ui {

/// The run beside its baselines, and its scores by class or by quantity.
class OverviewTab : public ResultTab {
    Q_OBJECT

public:
    explicit OverviewTab(Backend& backend);

private:
    void refresh(bool is_new_run) override;
    std::vector<Baseline> baselines() const;
    void show_baselines();
    void choose_class(int row);

    Backend& backend_;
    SortedTable* baselines_;
    QLabel* verdict_;
    ChartPlot* bars_;
    QPushButton* train_;
    QLabel* details_title_;
    SortedTable* details_;
};

}  // namespace edgewise::ui
