#include "widgets/pages/queue/queue_page.h"

#include <QHeaderView>
#include <QMimeData>
#include <QSpinBox>

#include "core/experiment/catalogue/own_model.h"
#include "widgets/controls/controls.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"
#include "widgets/tables/run_columns.h"
#include "widgets/tables/run_delegates.h"

namespace edgewise::ui {
namespace {

/// Lets waiting runs be dragged. What is dropped is the selection, so the drag carries nothing.
class QueueModel : public RunListModel {
public:
    using RunListModel::RunListModel;

    std::function<void(int row)> on_drop;

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const auto* run = index.isValid() ? run_at(index.row()) : nullptr;
        if (!index.isValid()) return Qt::ItemIsDropEnabled;
        return RunListModel::flags(index).setFlag(Qt::ItemIsDragEnabled,
                                                  run != nullptr && run->is_waiting);
    }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override { return {"application/x-edgewise-queue"}; }
    QMimeData* mimeData(const QModelIndexList& /*indexes*/) const override {
        auto* data = new QMimeData;
        data->setData(mimeTypes().front(), {});
        return data;
    }
    bool dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                      const QModelIndex& /*parent*/) override {
        on_drop(row < 0 ? rowCount() : row);
        // The rows move when the stored queue has changed.
        return false;
    }
};

bool is_held(const QueueStatus& queue, std::int64_t waiting) {
    return queue.is_paused || (waiting > 0 && !queue.is_served);
}

}  // namespace

QueuePage::QueuePage(Backend& backend)
    : backend_(backend),
      table_(new RunTable(backend, "queue", tr("Queue"), make_model())),
      summary_(new ElidingLabel("queue_summary")),
      side_by_side_(new QSpinBox),
      pause_(make_button("pause_queue", {}, this, [this] {
          backend_.actions().pause_queue(!is_held(backend_.queue(), position_of(0)));
      })) {
    addWidget(make_empty_page(
        "queue",
        tr("The queue is empty. Runs that you queue here or with 'edgewise queue add' "
           "go on after the window has closed."),
        {make_button("new_experiment", tr("Set up an experiment"), this,
                     [this] { emit experiment_wanted({}); })}));
    addWidget(make_content());
    auto* view = table_->view();
    view->setSortingEnabled(false);
    view->setDragDropMode(QAbstractItemView::InternalMove);
    view->setDragDropOverwriteMode(false);
    view->horizontalHeader()->setStretchLastSection(true);
    view->setItemDelegateForColumn(table_->model().column_of("progress"),
                                   new RunPictureDelegate(draw_progress, view));
    connect(view, &QTableView::activated, this, &QueuePage::runs_wanted);
    connect(&backend, &Backend::runs_changed, this, &QueuePage::update_table);
    connect(&backend, &Backend::selection_changed, this, &QueuePage::update_buttons);
}

RunListModel* QueuePage::make_model() {
    using Run = const RunRecord&;
    auto* model = new QueueModel(
        [this](RunId id) { return backend_.run(id); },
        {run_column("run"),
         run_column("state"),
         run_column("dataset"),
         settings_column(backend_),
         run_column("seed"),
         {"device", tr("Device"), [](Run run) { return Cell{qt(allotment_text(run.allotment))}; }},
         run_column("progress"),
         {"left", tr("Time left"), [](Run run) { return Cell{time_left_text(run), 0}; }},
         run_column("test"),
         {"note", tr("Remark"),
          [this](Run run) {
              if (run.queue_place == 0) return Cell{tr("Started outside the queue.")};
              return Cell{run.is_waiting ? qt(backend_.reason_to_wait(run.id)) : error_text(run)};
          }}},
        nullptr);
    model->on_drop = [this, model](int row) {
        std::int64_t position = 0;
        for (int above = 0; above < row; ++above) {
            const auto* run = model->run_at(above);
            if (run->is_waiting && !std::ranges::binary_search(backend_.selection(), run->id))
                ++position;
        }
        move_selected(position);
    };
    return model;
}

QWidget* QueuePage::make_content() {
    auto* label = plain_label(tr("Side by side"));
    label->setBuddy(side_by_side_);
    side_by_side_->setObjectName("side_by_side");
    side_by_side_->setAccessibleName(label->text());
    side_by_side_->setToolTip(tr("How many runs with automatic cores share the machine"));
    side_by_side_->setRange(1, 1024);
    side_by_side_->setKeyboardTracking(false);
    connect(side_by_side_, &QSpinBox::valueChanged, this,
            [this](int runs) { backend_.actions().set_side_by_side(runs); });
    auto* copy = make_copy_command_button(this, [this] {
        return command_in(backend_.workspace_root(),
                          {"edgewise", "queue", "run", "--jobs", to_text(side_by_side_->value())});
    });
    auto* top =
        title_row(this, tr("Queue"), summary_, {label, side_by_side_, copy, as_primary(pause_)});
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(top);
    layout->addWidget(table_->view(), 1);
    layout->addLayout(make_run_buttons());
    return content;
}

QLayout* QueuePage::make_run_buttons() {
    using Runs = const std::vector<RunRecord>&;
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text,
                         const std::function<bool(const RunRecord&)>& applies,
                         const std::function<void(Runs)>& act) {
        auto* button = make_button(name, text, this,
                                   [=, this] { act(runs_where(table_->selected(), applies)); });
        run_buttons_.push_back({button, applies});
        row->addWidget(button);
        return button;
    };
    auto* actions = &backend_.actions();
    for (const auto& [name, text, key, step] : {std::tuple("move_up", tr("Earlier"), "Ctrl+Up", -1),
                                                {"move_down", tr("Later"), "Ctrl+Down", 1}}) {
        set_shortcut(
            add(name, text, &RunRecord::is_waiting,
                [this, by = step](Runs runs) { move_selected(position_of(runs.front().id) + by); }),
            QKeySequence(key));
    }
    add("stop", tr("Stop"), &RunRecord::is_active, [=](Runs runs) {
        actions->stop(runs, StopRequest::WithCheckpoint);
    })->setToolTip(tr("Stop with a checkpoint"));
    add("kill", tr("Kill"), &RunRecord::is_under_way, [=](Runs runs) {
        actions->stop(runs, StopRequest::Kill);
    })->setToolTip(tr("Stop at once, without a new checkpoint"));
    add("resume", tr("Resume"), &RunRecord::can_resume, [=](Runs runs) {
        actions->resume(runs);
    })->setToolTip(tr("Go on from the last checkpoint"));
    add("retry", tr("Retry"), &RunRecord::can_resume, [=](Runs runs) {
        actions->retry(runs);
    })->setToolTip(tr("Queue a new run with the same settings"));
    QList<QPushButton*> buttons;
    for (const auto& entry : run_buttons_) buttons << entry.button;
    offer_in_context_menu(table_->view(), buttons);

    row->addStretch();
    row->addWidget(
        make_button("clear_ended", tr("Clear ended"), this, [=] { actions->clear_ended(); }));
    row->addWidget(make_button("compare", tr("Compare"), this, [this] {
        if (table_->selected().size() < 2) backend_.select_runs(table_->model().ids());
        emit comparison_wanted();
    }));
    return row;
}

void QueuePage::update_table() {
    std::vector<const RunRecord*> listed;
    for (const auto& run : backend_.runs()) {
        if (run.queue_place > 0 || run.is_active()) listed.push_back(&run);
    }
    // What has ended goes below what is still to do.
    std::ranges::stable_sort(listed, {}, [](const RunRecord* run) {
        return std::tuple(!run->is_active(), run->is_waiting, run->queue_place);
    });
    std::vector<RunId> ids(listed.size());
    std::ranges::transform(listed, ids.begin(), &RunRecord::id);
    table_->show_runs(ids);
    setCurrentIndex(listed.empty() ? 0 : 1);

    const auto waiting = std::ranges::count(listed, true, &RunRecord::is_waiting);
    const auto active = std::ranges::count_if(listed, &RunRecord::is_active);
    summary_->setText(tr("%1 running, %2 waiting, %3 ended")
                          .arg(active - waiting)
                          .arg(waiting)
                          .arg(std::ssize(listed) - active));
    pause_->setText(is_held(backend_.queue(), waiting) ? tr("Start the queue")
                                                       : tr("Pause the queue"));
    if (!side_by_side_->hasFocus()) {
        const QSignalBlocker not_by_user(side_by_side_);
        side_by_side_->setValue(int(backend_.queue().side_by_side));
    }
    findChild<QPushButton*>("clear_ended")->setEnabled(active < std::ssize(listed));
    update_buttons();
}

void QueuePage::update_buttons() {
    const auto selected = table_->selected();
    for (const auto& entry : run_buttons_)
        entry.button->setEnabled(
            std::ranges::any_of(selected, [&](auto* run) { return entry.applies(*run); }));
}

/// For a run that is not waiting, this returns the number of waiting runs.
std::int64_t QueuePage::position_of(RunId id) const {
    const auto& ids = table_->model().ids();
    return std::count_if(ids.begin(), std::ranges::find(ids, id),
                         [&](RunId other) { return backend_.run(other)->is_waiting; });
}

void QueuePage::move_selected(std::int64_t position) {
    backend_.actions().move_in_queue(runs_where(table_->selected(), &RunRecord::is_waiting),
                                     position);
}

}  // namespace edgewise::ui
