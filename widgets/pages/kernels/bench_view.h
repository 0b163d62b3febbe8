#pragma once

#include <QStackedWidget>

#include "widgets/support/backend.h"
#include "widgets/tables/tables.h"

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QTableView;

class QTabWidget;

namespace edgewise::ui {

class RooflinePlot;

/// The results of one benchmark, as a table and a plot, against a baseline of the user's choice.
class BenchView : public QStackedWidget {
    Q_OBJECT

public:
    explicit BenchView(Backend& backend);

signals:
    void experiment_wanted(const Settings& settings);

private:
    QWidget* make_content();
    QPushButton* make_import_button();

    void update_groups();
    void update_baselines();
    void show_results();
    void show_selected();
    std::vector<BenchResult> results_of_group() const;
    /// The selected row's result, or else the fastest one. Null if there is neither.
    const ComparedResult* chosen_result() const;

    void export_results();
    void delete_group();

    Backend& backend_;
    QComboBox* group_;
    QComboBox* baseline_;
    ResultsModel* model_;
    QTableView* table_;
    QLabel* conditions_;
    QScrollArea* plot_area_;
    RooflinePlot* roofline_;
    QTabWidget* plots_;
    QPushButton* use_;
    std::vector<ComparedResult> shown_;
    std::string newest_group_;
    /// The group for which the baseline was chosen.
    QVariant baselines_group_;
};

}  // namespace edgewise::ui
