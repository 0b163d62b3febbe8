#pragma once

#include <QWidget>

#include "widgets/pages/search/search_trials_model.h"
#include "widgets/support/backend.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace edgewise::ui {

class RunChooser;
class TextTableModel;
class TrialPlots;

/// A live view of one search. It follows the selected run if that is a search.
class SearchView : public QWidget {
    Q_OBJECT

public:
    explicit SearchView(Backend& backend);

signals:
    void has_searches_changed(bool has_searches);
    void runs_wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_header();
    QLayout* make_tables();

    void show_state();
    void show_trials();
    void show_plots();
    void search_further();
    QString progress_text(const RunRecord& run) const;

    Backend& backend_;
    SearchRecord search_;
    RunState shown_state_ = RunState::Queued;

    RunChooser* runs_;
    QLabel* state_;
    QPushButton* clear_filter_;
    QPushButton* stop_;
    QPushButton* resume_;
    QLineEdit* more_;
    QPushButton* further_;
    QPushButton* winner_;
    TrialPlots* plots_;
    SearchTrialsModel* model_;
    QTableView* table_;
    TextTableModel* finalists_;
    QTableView* finalists_view_;
    QLabel* caption_;
};

}  // namespace edgewise::ui
