#pragma once

#include <QStatusBar>

#include "widgets/support/backend.h"

class QLabel;

namespace edgewise::ui {

/// How many runs train and wait, the selected run's GPU, and the progress of long work.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Backend& backend);

private:
    QWidget* make_task_progress();
    void show_summary();

    Backend& backend_;
    QLabel* summary_;
};

}  // namespace edgewise::ui
