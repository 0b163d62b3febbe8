#pragma once

#include <QWidget>

#include "widgets/support/backend.h"
#include "widgets/tables/tables.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTableView;

namespace edgewise::ui {

class CoreMap;
class TuningPlots;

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

    void list_runs();
    void choose_run(RunId id);
    void show_state();
    void show_trials();
    void show_selected();
    void update_importance();
    /// Null if no trial is selected.
    const Trial* selected_trial() const;
    const Trial* promoted_trial() const;
    Settings promotion() const;

    Backend& backend_;
    RunId run_ = 0;
    Tuning tuning_;
    /// The trials that have ended and pass the filter, from which the importance is computed.
    std::optional<std::vector<Trial>> weighed_;
    /// One thread, so that stale requests can be dropped.
    QThreadPool weighing_pool_;

    QComboBox* runs_;
    QLabel* state_;
    QPushButton* clear_filter_;
    QPushButton* stop_;
    QPushButton* resume_;
    QSpinBox* seeds_;
    QPushButton* copy_;
    QPushButton* promote_;
    TuningPlots* plots_;
    TrialsModel* model_;
    QTableView* table_;
    QLabel* caption_;
    CoreMap* cores_;
};

}  // namespace edgewise::ui
