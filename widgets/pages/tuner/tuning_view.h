#pragma once

#include <QWidget>

#include "widgets/support/backend.h"
#include "widgets/tables/tables.h"

class QLabel;
class QPushButton;
class QSpinBox;
class QTableView;

namespace edgewise::ui {

class CoreMap;
class RunChooser;
class TrialPlots;

/// A live view of one run's search. It follows the selected run if that run has a search.
class TuningView : public QWidget {
    Q_OBJECT

public:
    explicit TuningView(Backend& backend);

signals:
    void has_runs_changed(bool has_runs);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_header();
    QLayout* make_trials();

    void show_state();
    void show_trials();
    void show_selected();
    /// Null if no trial is selected.
    const Trial* selected_trial() const;
    const Trial* promoted_trial() const;
    Settings promotion() const;

    Backend& backend_;
    Tuning tuning_;

    RunChooser* runs_;
    QLabel* state_;
    QPushButton* clear_filter_;
    QPushButton* stop_;
    QPushButton* resume_;
    QSpinBox* seeds_;
    QPushButton* copy_;
    QPushButton* promote_;
    TrialPlots* plots_;
    TrialsModel* model_;
    QTableView* table_;
    QLabel* caption_;
    CoreMap* cores_;
};

}  // namespace edgewise::ui
