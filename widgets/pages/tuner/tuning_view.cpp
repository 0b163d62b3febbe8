#include "widgets/pages/tuner/tuning_view.h"

#include <QLabel>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <QTableView>

#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/launch/tuning_plan.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/run_chooser.h"
#include "widgets/pages/tuner/core_map.h"
#include "widgets/plots/trial_plots.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

PlottedTrial plotted(const Trial& trial) {
    return {trial.trial, trial.state, trial.choice, double(trial.trial),
            trial.step_seconds ? std::optional(1000 * *trial.step_seconds) : std::nullopt};
}

TrialChart chart_of(const Tuning& tuning, const QString& moment_title,
                    const QString& outcome_title) {
    TrialChart chart{.measure = {moment_title, outcome_title,
                                 [](double ms) { return qt(readable_duration(ms / 1000)); }},
                     .keys = {},
                     .best = tuning.best,
                     .last_moment = double(tuning.trials.size())};
    for (const auto& axis : axis_catalogue()) {
        const auto has_axis = [&](const Trial& trial) { return trial.choice.contains(axis.key); };
        if (std::ranges::any_of(tuning.trials, has_axis)) chart.keys.push_back(axis.key);
    }
    for (const auto& trial : tuning.trials) chart.trials.push_back(plotted(trial));
    return chart;
}

}  // namespace

TuningView::TuningView(Backend& backend)
    : backend_(backend),
      runs_(new RunChooser(backend, "tuned_run", tr("Tuned run"),
                           [&backend](const RunRecord& run) {
                               return run.config.trials > 0 || backend.tuning(run.id) != nullptr;
                           })),
      state_(paragraph()),
      clear_filter_(make_button("clear_filter", tr("Show all trials"), this,
                                [this] { plots_->clear_filter(); })),
      stop_(make_button(
          "stop", tr("Stop"), this,
          [this] { backend_.actions().stop({*runs_->run()}, StopRequest::WithCheckpoint); })),
      resume_(make_button("resume", tr("Resume"), this,
                          [this] { backend_.actions().resume({*runs_->run()}); })),
      seeds_(new QSpinBox),
      copy_(make_copy_command_button(
          this,
          [this] { return command_in(backend_.workspace_root(), train_command(promotion())); })),
      promote_(make_button("promote", {}, this,
                           [this] { backend_.actions().queue(grid_of(promotion())); })),
      plots_(new TrialPlots),
      model_(new TrialsModel(this)),
      table_(make_table_view("trials", tr("Trials", "a table"), sortable(model_))),
      caption_(paragraph()),
      cores_(new CoreMap) {
    plots_->setMinimumHeight(lines(this, 11));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(make_header());
    layout->addWidget(plots_, 1);
    layout->addLayout(make_trials(), 1);

    connect(runs_, &RunChooser::listed, this, [this] {
        show_state();
        emit has_runs_changed(runs_->count() > 0);
    });
    connect(runs_, &RunChooser::chosen, this, [this] {
        table_->clearSelection();
        plots_->clear_filter();
    });
    connect(&backend, &Backend::tunings_changed, this, &TuningView::show_trials);

    connect(plots_, &TrialPlots::filter_changed, this, &TuningView::show_trials);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TuningView::show_selected);
}

QLayout* TuningView::make_header() {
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

void TuningView::show_state() {
    const auto* run = runs_->run();
    if (run == nullptr) return;
    QStringList parts{state_text(*run)};
    if (run->is_waiting) {
        parts << qt(backend_.reason_to_wait(run->id));
    } else if (!run->error.empty()) {
        parts << error_text(*run);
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
    const auto* stored = runs_->run() != nullptr ? backend_.tuning(runs_->run()->id) : nullptr;
    tuning_ = stored != nullptr ? *stored : Tuning();
    std::vector<TrialRow> rows;
    std::vector<Trial> ended;
    for (const auto& trial : tuning_.trials) {
        if (!passes(plotted(trial), plots_->filter())) continue;
        rows.push_back({trial, trial.trial == tuning_.best});
        if (trial.state != TrialState::Running) ended.push_back(trial);
    }
    model_->update(rows);
    for (int column = TrialsModel::first_axis_column; const auto& axis : axis_catalogue())
        table_->setColumnHidden(
            column++, tuning_.trials.empty() || !tuning_.trials.back().choice.contains(axis.key));
    clear_filter_->setVisible(!plots_->filter().empty());
    show_state();
    show_selected();
    plots_->show_importance(tuning_.importance, [ended, topology = tuning_.topology] {
        return importance_among(ended, topology);
    });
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
    auto chart = chart_of(tuning_, tr("trial"), tr("per step (ms)"));
    chart.marked = selected != nullptr ? selected->trial : 0;
    plots_->show_chart(std::move(chart));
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
    auto config = fixed_to(runs_->run()->config, promoted_trial()->choice);
    ++config.seed;
    config.seeds = seeds_->value();
    return settings_to_repeat(config, backend_.dataset(config.dataset));
}

}  // namespace edgewise::ui
