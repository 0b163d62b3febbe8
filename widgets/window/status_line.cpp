#include "widgets/window/status_line.h"

#include <QProgressBar>

#include "widgets/controls/controls.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

StatusLine::StatusLine(Backend& backend) : backend_(backend), summary_(new ElidingLabel("status")) {
    addWidget(summary_, 1);
    auto* task = make_task_progress();
    addPermanentWidget(task);
    task->hide();
    connect(&backend, &Backend::workspace_opened, this, &StatusLine::show_summary);
    connect(&backend, &Backend::runs_changed, this, &StatusLine::show_summary);
}

QWidget* StatusLine::make_task_progress() {
    auto* stage = plain_label();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Progress"));
    bar->setMaximumWidth(lines(this, 12));
    auto* task = new QWidget;
    task->setObjectName("task");
    task->setLayout(row_of({stage, bar, make_button("cancel_task", tr("Cancel"), this, [this] {
                                backend_.cancel_tasks();
                            })}));
    task->layout()->setContentsMargins({});
    connect(&backend_, &Backend::tasks_ended, task, &QWidget::hide);
    connect(&backend_, &Backend::task_progressed, task, [=](const QString& text, double fraction) {
        stage->setText(text);
        bar->setMaximum(fraction < 0 ? 0 : 100);
        bar->setValue(qRound(100 * fraction));
        task->show();
    });
    return task;
}

void StatusLine::show_summary() {
    const auto& runs = backend_.runs();
    QStringList parts{tr("%1 running, %2 queued")
                          .arg(std::ranges::count_if(runs, &RunRecord::is_under_way))
                          .arg(std::ranges::count(runs, RunState::Queued, &RunRecord::state))};
    if (backend_.queue().is_paused) parts << tr("The queue is paused.");
    const auto* run = backend_.selected_run();
    const auto& steps = backend_.history().steps;
    const auto& machine = backend_.machine();
    if (run != nullptr && run->is_under_way() && machine && !steps.empty() &&
        steps.back().gpu_memory_bytes > 0) {
        const auto rank = steps.back().rank;
        const auto gpu = rank < std::ssize(run->allotment.gpus) ? run->allotment.gpus[rank] : rank;
        if (gpu < std::ssize(machine->gpus.gpus)) {
            parts << qt(substitute("GPU %1: %2 / %3",
                                   {to_text(gpu), readable_bytes(steps.back().gpu_memory_bytes),
                                    readable_bytes(machine->gpus.gpus[gpu].memory_bytes)}));
        }
    }
    summary_->setText(
        " " + (parts << tr("Workspace: %1").arg(qt(backend_.workspace_root()))).join("    "));
}

}  // namespace edgewise::ui
