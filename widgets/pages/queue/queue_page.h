#pragma once

#include <QStackedWidget>

#include "core/experiment/settings/parameter.h"
#include "widgets/tables/run_table.h"

class QLabel;
class QPushButton;
class QSpinBox;

namespace edgewise::ui {

/// Lists the runs that are training, waiting (with the reason), or ended since the list was
/// cleared.
class QueuePage : public QStackedWidget {
    Q_OBJECT

public:
    explicit QueuePage(Backend& backend);

signals:
    void experiment_wanted(const Settings& settings);
    void runs_wanted();
    void comparison_wanted();

private:
    /// A button, and a test for the selected runs that it applies to.
    struct RunButton {
        QPushButton* button;
        std::function<bool(const RunRecord&)> applies;
    };

    RunListModel* make_model();
    QWidget* make_content();
    QLayout* make_run_buttons();
    void update_table();
    void update_buttons();
    /// The run's position among the waiting runs.
    std::int64_t position_of(RunId id) const;
    void move_selected(std::int64_t position);

    Backend& backend_;
    RunTable* table_;
    QLabel* summary_;
    QSpinBox* side_by_side_;
    QPushButton* pause_;
    std::vector<RunButton> run_buttons_;
};

}  // namespace edgewise::ui
