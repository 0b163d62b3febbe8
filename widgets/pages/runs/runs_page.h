#pragma once

#include <QStackedWidget>

#include "core/runs/analysis/run_filter.h"
#include "widgets/tables/run_table.h"

class QLabel;
class QLineEdit;

namespace edgewise::ui {

class RunView;

/// The runs that match a filter, above the view of the selected one.
class RunsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit RunsPage(Backend& backend);

    void focus_filter();

signals:
    void experiment_wanted(const Settings& settings);
    void search_wanted();
    void comparison_wanted();
    void results_wanted();

private:
    QWidget* make_content();
    void set_up_table();
    void take_filter();
    void deselect_hidden_runs();
    void update_table();
    void update_buttons();
    void hide_constant_columns();
    void offer_columns(QPoint place);
    void delete_selected();

    Backend& backend_;
    RunTable* table_;
    /// The selection before the filter narrowed it, since a half-typed term may hide every run.
    std::vector<RunId> wanted_selection_;
    QLineEdit* filter_text_;
    QLabel* filter_note_;
    RunView* view_;
    RunFilter filter_;
    QString filter_problem_;
    /// By key: the columns that the user wants shown or hidden, whatever they hold.
    QVariantMap chosen_columns_;
};

}  // namespace edgewise::ui
