#pragma once

#include <QComboBox>

#include "widgets/pages/results/result_tab.h"
#include "widgets/plots/chart_plot.h"
#include "widgets/tables/sorted_table.h"

namespace edgewise::ui {

/// ROC, precision and calibration for a chosen class, or the plots of a quantity or of links.
class CurvesTab : public ResultTab {
    Q_OBJECT

public:
    explicit CurvesTab(Backend& backend);

private:
    void refresh(bool is_new_run) override;

    QComboBox* output_;
    QLabel* note_;
    ChartRow* charts_;
};

/// Scores by degree, by homophily or by a column. Choosing a group narrows the table to its rows.
class GroupsTab : public ResultTab {
    Q_OBJECT

public:
    explicit GroupsTab(Backend& backend);

private:
    void refresh(bool is_new_run) override;

    QComboBox* slicing_;
    QLabel* note_;
    ChartRow* chart_;
    SortedTable* table_;
    std::vector<Slicing> slicings_;
    Shared<Breakdown> shown_;
};

}  // namespace edgewise::ui
