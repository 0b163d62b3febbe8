#include "widgets/pages/tuner/tuning_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <QTableView>

#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/launch/tuning_plan.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/pages/tuner/core_map.h"
#include "widgets/pages/tuner/tuning_plots.h"
#include "widgets/support/background.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

TuningView::TuningView(Backend& backend)
    : backend_(backend),
      runs_(new QComboBox),
      state_(paragraph()),
      clear_filter_(make_button("clear_filter", tr("Show all trials"), this,
                                [this] { plots_->clear_filter(); })),
      stop_(make_button(
          "stop", tr("Stop"), this,
          [this] { backend_.actions().stop({*backend_.run(run_)}, StopRequest::WithCheckpoint); })),
      resume_(make_button("resume", tr("Resume"), this,
                          [this] { backend_.actions().resume({*backend_.run(run_)}); })),
      seeds_(new QSpinBox),
      copy_(make_copy_command_button(
          this,
          [this] { return command_in(backend_.workspace_root(), train_command(promotion())); })),
      promote_(make_button("promote", {}, this,
                           [this] { backend_.actions().queue(grid_of(promotion())); })),
      plots_(new TuningPlots),
      model_(new TrialsModel(this)),
      table_(make_table_view("trials", tr("Trials", "a table"), sortable(model_))),
      caption_(paragraph()),
      cores_(new CoreMap) {
    weighing_pool_.setMaxThreadCount(1);
    plots_->setMinimumHeight(lines(this, 11));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(make_header());
    layout->addWidget(plots_, 1);
    layout->addLayout(make_trials(), 1);

    connect(&backend, &Backend::runs_changed, this, &TuningView::list_runs);
    connect(&backend, &Backend::selection_changed, this, &TuningView::list_runs);
    connect(&backend, &Backend::tunings_changed, this, &TuningView::show_trials);
    connect(runs_, &QComboBox::activated, this,
            [this] { backend_.select_run(runs_->currentData().toLongLong()); });
    connect(plots_, &TuningPlots::filter_changed, this, &TuningView::show_trials);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TuningView::show_selected);
}

QLayout* TuningView::make_header() {
    runs_->setObjectName("tuned_run");
    runs_->setAccessibleName(tr("Tuned run"));
    runs_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    state_->setObjectName("tuning_state");
    seeds_->setObjectName("promoted_seeds");
    seeds_->setAccessibleName(tr("Number of new seeds to train the trial with"));
    seeds_->setPrefix(tr("Seeds: "));
    seeds_->setRange(1, 100);
    seeds_->setValue(3);
    copy_->setObjectName("copy_promotion");
    promote_->setToolTip(
        tr("Trains with this trial's settings from the start, once for each fresh seed"));
    auto* header = row_of({runs_, state_, clear_filter_, stop_, resume_, seeds_, copy_, promote_});
    header->setStretch(1, 1);
    return header;
}

QLayout* TuningView::make_trials() {
    caption_->setObjectName("trial_caption");
    table_->sortByColumn(0, Qt::AscendingOrder);
    auto* side = new QVBoxLayout;
    side->addWidget(caption_);
    side->addWidget(cores_, 1);
    auto* row = new QHBoxLayout;
    row->addWidget(table_, 4);
    row->addLayout(side, 1);
    return row;
}

void TuningView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    show_trials();
}

void TuningView::list_runs() {
    int row = 0;
    for (const auto& run : backend_.runs()) {
        if (run.config.trials == 0 && backend_.tuning(run.id) == nullptr) continue;
        if (row == runs_->count()) runs_->addItem({});
        runs_->setItemText(row, qt(run.name));
        runs_->setItemData(row++, qlonglong{run.id});
    }
    while (runs_->count() > row) runs_->removeItem(row);
    const auto* selected = backend_.selected_run();
    int shown = selected != nullptr ? runs_->findData(qlonglong{selected->id}) : -1;
    if (shown < 0) shown = runs_->findData(qlonglong{run_});
    runs_->setCurrentIndex(shown < 0 ? row - 1 : shown);
    choose_run(runs_->currentData().toLongLong());
    show_state();
    emit has_runs_changed(row > 0);
}

void TuningView::choose_run(RunId id) {
    if (std::exchange(run_, id) == id) return;
    table_->clearSelection();
    plots_->clear_filter();
}

void TuningView::show_state() {
    const auto* run = backend_.run(run_);
    if (run == nullptr) return;
    QStringList parts{state_text(*run)};
    if (run->is_waiting) {
        parts << qt(backend_.reason_to_wait(run_));
    } else if (!run->error.empty()) {
        parts << qt(run->error);
    } else {
        parts << tr("epoch %1").arg(qt(epoch_progress_text(*run)));
        parts << (tuning_.is_settled
                      ? tr("settled on trial %1").arg(tuning_.best)
                      : tr("trial %1 of %2").arg(tuning_.trials.size()).arg(run->config.trials));
    }
    state_->setText(parts.join("    "));
    stop_->setVisible(run->is_active());
    stop_->setEnabled(run->stop_request == StopRequest::None);
    resume_->setVisible(run->can_resume());
}

void TuningView::show_trials() {
    if (!isVisible()) return;
    const auto* stored = backend_.tuning(run_);
    tuning_ = stored != nullptr ? *stored : Tuning();
    std::vector<TrialRow> rows;
    for (const auto& trial : tuning_.trials) {
        if (passes(trial, plots_->filter())) rows.push_back({trial, trial.trial == tuning_.best});
    }
    model_->update(rows);
    for (int column = TrialsModel::first_axis_column; const auto& axis : axis_catalogue())
        table_->setColumnHidden(
            column++, tuning_.trials.empty() || !tuning_.trials.back().choice.contains(axis.key));
    clear_filter_->setVisible(!plots_->filter().empty());
    show_state();
    show_selected();
    update_importance();
}

void TuningView::update_importance() {
    if (plots_->filter().empty()) {
        weighed_.reset();
        plots_->show_importance(tuning_.importance);
        return;
    }
    std::vector<Trial> kept;
    std::ranges::copy_if(tuning_.trials, std::back_inserter(kept), [&](const Trial& trial) {
        return trial.state != TrialState::Running && passes(trial, plots_->filter());
    });
    if (std::exchange(weighed_, kept) == kept) return;
    weighing_pool_.clear();
    run_in_background(
        weighing_pool_, this,
        [kept, topology = tuning_.topology] { return importance_among(kept, topology); },
        [this, kept](const auto& shares) {
            if (weighed_ == kept) plots_->show_importance(shares);
        },
        [this](const std::exception&) { plots_->show_importance({}); });
}

const Trial* TuningView::selected_trial() const {
    return model_->selected_in(*table_->selectionModel());
}

const Trial* TuningView::promoted_trial() const {
    const auto* selected = selected_trial();
    return selected != nullptr ? selected : tuning_.best_trial();
}

void TuningView::show_selected() {
    const auto* selected = selected_trial();
    plots_->show_tuning(tuning_, selected != nullptr ? selected->trial : 0);
    const auto* promoted = promoted_trial();
    for (auto* button : {copy_, promote_}) button->setEnabled(promoted != nullptr);
    promote_->setText(promoted != nullptr ? tr("Promote trial %1").arg(promoted->trial)
                                          : tr("Promote"));

    const bool follows = selected == nullptr && !tuning_.is_settled && !tuning_.trials.empty();
    const auto* shown = follows ? &tuning_.trials.back() : promoted;
    cores_->setVisible(shown != nullptr);
    caption_->clear();
    if (shown == nullptr) return;
    cores_->show_binding(tuning_.topology, shown->binding);
    caption_->setText(shown->error.empty()
                          ? tr("Cores in trial %1").arg(shown->trial)
                          : tr("Trial %1 failed. %2").arg(shown->trial).arg(qt(shown->error)));
}

Settings TuningView::promotion() const {
    auto config = fixed_to(backend_.run(run_)->config, promoted_trial()->choice);
    ++config.seed;
    config.seeds = seeds_->value();
    return settings_to_repeat(config, backend_.dataset(config.dataset));
}

}  // namespace edgewise::ui
