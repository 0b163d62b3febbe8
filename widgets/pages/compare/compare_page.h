#pragma once

#include <QStackedWidget>

#include "widgets/pages/compare/comparison_loader.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QTableView;
class QTabWidget;

namespace edgewise::ui {

class SettingsPlot;
class SortedTable;

/// The selected runs in groups: their curves, their differences, and a summary.
class ComparePage : public QStackedWidget {
    Q_OBJECT

public:
    explicit ComparePage(Backend& backend);

signals:
    void runs_wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_content();
    QLayout* make_header();
    QWidget* make_curves_tab();
    QWidget* make_pareto_tab();
    QWidget* make_settings_tab();
    QWidget* make_differences();

    Grouping grouping() const;
    FigureContent content() const;
    void request();
    void take(const PreparedComparison& prepared);
    void offer_groupings();
    void show_summary();
    void show_differences();
    void show_pareto();
    void offer_heat_map_axes();
    void show_settings();
    void offer_group_actions(QPoint place);
    void compare_latest();
    std::vector<std::string> compare_command() const;
    void open_export_dialog();

    Backend& backend_;
    ComparisonLoader* loader_;
    RunComparison shown_;
    /// A run of the baseline group. A label would not do, since labels change with the grouping.
    RunId baseline_ = 0;

    QLabel* count_;
    QComboBox* group_by_;
    QComboBox* metric_;
    QComboBox* x_axis_;
    QComboBox* band_;
    QComboBox* smoothing_;
    QCheckBox* each_run_;
    QComboBox* cost_;
    QComboBox* heat_rows_;
    QComboBox* heat_columns_;
    QLabel* verdict_;
    QCheckBox* differences_only_;
    QTabWidget* tabs_;
    CurvesPlot* curves_;
    ParetoPlot* pareto_;
    SettingsPlot* settings_;
    SortedTable* summary_;
    SortedTable* differences_;
    QTableView* summary_view_;
    QLabel* warnings_;
};

}  // namespace edgewise::ui
