#pragma once

#include <QHBoxLayout>
#include <QWidget>

#include "core/runs/results/report.h"
#include "widgets/controls/controls.h"
#include "widgets/support/latest_task.h"
#include "widgets/support/theme_style.h"

namespace edgewise::ui {

/// What all tabs of the Results page are about.
struct Subject {
    Shared<Outcomes> outcomes;
    Shared<PartScores> part;
};

/// One view of a run's results. It does no work until it is shown.
class ResultTab : public QWidget {
    Q_OBJECT

public:
    /// The subject may be empty.
    void set_subject(const Subject& subject) {
        is_new_run_ = is_new_run_ || subject.outcomes != subject_.outcomes;
        subject_ = subject;
        is_outdated_ = true;
        task_.cancel();
        if (isVisible()) catch_up();
    }

signals:
    /// The user wants the table narrowed to these rows, or to all if there are none.
    void rows_chosen(const Shared<Rows>& rows, const QString& description);
    void explanation_wanted(NodeId row);

protected:
    explicit ResultTab(Backend& backend) : task_(backend) {}

    const Subject& subject() const { return subject_; }
    const Outcomes& outcomes() const { return *subject_.outcomes; }
    LatestTask& task() { return task_; }

    /// Makes the widget the tab's whole content.
    void fill_with(QWidget* content) {
        setLayout(row_of({content}));
        layout()->setContentsMargins(0, space::tight, 0, 0);
    }

    void showEvent(QShowEvent* /*event*/) override { catch_up(); }

private:
    /// `is_new_run` is false if only the part of the split has changed.
    virtual void refresh(bool is_new_run) = 0;

    void catch_up() {
        if (subject_.outcomes && std::exchange(is_outdated_, false))
            refresh(std::exchange(is_new_run_, false));
    }

    Subject subject_;
    bool is_outdated_ = false;
    bool is_new_run_ = false;
    LatestTask task_;
};

}  // namespace edgewise::ui
