#include "widgets/pages/search/search_view.h"

#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTableView>

#include "core/experiment/settings/model_arguments.h"
#include "core/runs/analysis/importance.h"
#include "core/runs/search/halving.h"
#include "core/runs/search/search_report.h"
#include "core/runs/search/search_request.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/run_chooser.h"
#include "widgets/plots/trial_plots.h"
#include "widgets/support/run_actions.h"
#include "widgets/tables/tables.h"
#include "widgets/tables/text_table_model.h"

namespace edgewise::ui {
namespace {

constexpr const char* usual_extension = "10m";

PlottedTrial plotted(const SearchTrial& trial, const MetricEntry& metric) {
    return {trial.trial, trial.state, trial.choice, trial.ended_at,
            trial.valid ? std::optional(metric.scale() * *trial.valid) : std::nullopt};
}

/// The most important settings and any that the filter is on, in the order of the parameters so
/// that the axes rarely change places.
std::vector<std::string> plotted_keys(const SearchRecord& search, const TrialFilter& filter) {
    constexpr std::size_t most_axes = 5;
    auto important = by_importance(search.importance);
    important.resize(std::min(important.size(), most_axes));
    std::set shown(important.begin(), important.end());
    for (const auto& [key, range] : filter) shown.insert(key);
    std::vector<std::string> keys;
    for (const auto* entry : parameters_in(shown)) keys.push_back(entry->key);
    return keys;
}

}  // namespace

SearchView::SearchView(Backend& backend)
    : backend_(backend),
      runs_(new RunChooser(backend, "shown_search", tr("Search that is shown"),
                           &RunRecord::is_search)),
      state_(new ElidingLabel("search_state")),
      clear_filter_(make_button("clear_filter", tr("Show all trials"), this,
                                [this] { plots_->clear_filter(); })),
      stop_(make_button(
          "stop", tr("Stop"), this,
          [this] { backend_.actions().stop({*runs_->run()}, StopRequest::WithCheckpoint); })),
      resume_(make_button("resume", tr("Resume"), this,
                          [this] { backend_.actions().resume({*runs_->run()}); })),
      more_(new QLineEdit),
      further_(
          make_button("search_further", tr("Search further"), this, [this] { search_further(); })),
      winner_(make_button("show_winner", tr("Show the winner"), this,
                          [this] {
                              backend_.select_runs(search_.winner_runs);
                              emit runs_wanted();
                          })),
      plots_(new TrialPlots),
      model_(new SearchTrialsModel(this)),
      table_(make_table_view("search_trials", tr("Trials", "a table"), sortable(model_))),
      finalists_(new TextTableModel(this)),
      finalists_view_(make_table_view("finalists", tr("Finalists"), finalists_)),
      caption_(new ElidingLabel("trial_caption")) {
    plots_->setMinimumHeight(lines(this, 13));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(make_header());
    layout->addWidget(plots_, 4);
    layout->addLayout(make_tables(), 3);
    layout->addWidget(caption_);

    connect(runs_, &RunChooser::listed, this, [this] {
        const auto* run = runs_->run();
        if (run != nullptr && std::exchange(shown_state_, run->state) != run->state) show_trials();
        show_state();
        emit has_searches_changed(runs_->count() > 0);
    });
    connect(runs_, &RunChooser::chosen, this, [this] {
        table_->clearSelection();
        plots_->clear_filter();
    });
    connect(&backend, &Backend::searches_changed, this, &SearchView::show_trials);
    connect(plots_, &TrialPlots::filter_changed, this, &SearchView::show_trials);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SearchView::show_plots);
}

QLayout* SearchView::make_header() {
    more_->setObjectName("further_budget");
    more_->setAccessibleName(tr("How much longer to search"));
    more_->setToolTip(more_->accessibleName());
    more_->setPlaceholderText(usual_extension);
    more_->setFixedWidth(lines(this, 4));
    auto* header = row_of({runs_, state_, clear_filter_, stop_, resume_, more_, further_, winner_});
    header->setStretch(1, 1);
    return header;
}

QLayout* SearchView::make_tables() {
    table_->sortByColumn(SearchTrialsModel::score_column, Qt::DescendingOrder);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    finalists_view_->setSortingEnabled(false);
    finalists_view_->setToolTip(tr(
        "The best trials are repeated with fresh seeds, and the best mean validation score wins."));
    auto* row = new QHBoxLayout;
    row->addWidget(table_, 5);
    row->addWidget(finalists_view_, 3);
    return row;
}

void SearchView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    show_trials();
}

QString SearchView::progress_text(const RunRecord& run) const {
    if (run.is_waiting) return qt(backend_.reason_to_wait(run.id));
    if (!run.error.empty()) return error_text(run);
    const auto& metric = run.metric();
    QStringList parts{qt(tr_count("%1 trial", "%1 trials", std::ssize(search_.trials)))};
    if (run.state == RunState::Finished) {
        parts << tr("the winner's %1: validation %2, test %3")
                     .arg(qt(metric.title), qt(metric.text(run.best.valid)),
                          qt(metric.text(run.best.test)));
    } else if (search_.stage == SearchStage::Repeating) {
        parts << tr("repeating the finalists");
    } else if (!search_.best_scores.empty()) {
        parts << tr("best validation %1 %2")
                     .arg(qt(metric.title), qt(metric.text(search_.best_scores.back().second)));
    }
    if (const auto left = time_left_text(run); !left.isEmpty())
        parts << tr("about %1 left").arg(left);
    return parts.join("    ");
}

void SearchView::show_state() {
    const auto* run = runs_->run();
    if (run == nullptr) return;
    state_->setText(state_text(*run) + "    " + progress_text(*run));
    stop_->setVisible(run->is_active());
    stop_->setEnabled(run->stop_request == StopRequest::None);
    resume_->setVisible(run->can_resume());
    more_->setVisible(!run->is_active());
    further_->setVisible(!run->is_active());
    winner_->setEnabled(std::ranges::any_of(search_.winner_runs,
                                            [&](RunId id) { return backend_.run(id) != nullptr; }));
}

void SearchView::show_trials() {
    const auto* run = runs_->run();
    if (!isVisible() || run == nullptr) return;
    const auto* stored = backend_.search(run->id);
    search_ = stored != nullptr ? as_reported(*stored, *run) : SearchRecord();
    const auto& metric = run->metric();
    std::vector<SearchTrialRow> rows;
    std::vector<SearchTrial> kept;
    std::set<std::string> keys;
    for (const auto& trial : search_.trials) {
        for (const auto& [key, value] : trial.choice)
            keys.insert(argument_parameter(key) != nullptr ? arguments_key : key);
        if (!passes(plotted(trial, metric), plots_->filter())) continue;
        rows.push_back({trial, &metric,
                        std::ranges::count(search_.finalists, trial.trial, &Finalist::trial) > 0,
                        search_.winner && search_.winner->trial == trial.trial});
        kept.push_back(trial);
    }
    model_->update(rows);
    for (int column = SearchTrialsModel::first_setting_column; const auto& entry : parameters())
        table_->setColumnHidden(column++, !keys.contains(entry.key));
    auto finalists = finalists_table(search_, metric);
    // The table of trials has their settings.
    for (auto& row : finalists) row.resize(4);
    finalists_->show_table(finalists);
    finalists_view_->setVisible(!search_.finalists.empty());
    clear_filter_->setVisible(!plots_->filter().empty());
    show_state();
    show_plots();
    plots_->show_importance(search_.importance, [kept, &metric] {
        return setting_importance(ranked_trials(kept, metric));
    });
}

void SearchView::show_plots() {
    const auto* run = runs_->run();
    if (run == nullptr) return;
    const auto& metric = run->metric();
    const auto* selected = model_->selected_in(*table_->selectionModel());
    const auto best = best_trials(search_.trials, metric);
    TrialChart chart{.measure = {tr("time (s)"),
                                 qt(metric.with_unit(edgewise::tr("validation %1", metric.title))),
                                 [&metric](double shown) {
                                     return qt(spread_text({shown / metric.scale(), {}}, metric));
                                 },
                                 metric.better == MetricEntry::Better::Lower, false},
                     .keys = plotted_keys(search_, plots_->filter()),
                     .best = best.empty() ? 0 : best.front(),
                     .marked = selected != nullptr ? selected->trial : 0,
                     .last_moment = run->seconds};
    if (search_.winner) chart.best = search_.winner->trial;
    for (const auto& trial : search_.trials) chart.trials.push_back(plotted(trial, metric));
    for (const auto& [time, score] : search_.best_scores)
        chart.best_so_far.emplace_back(time, metric.scale() * score);
    plots_->show_chart(std::move(chart));

    const auto* described =
        selected != nullptr ? static_cast<const SearchTrial*>(selected) : nullptr;
    if (described == nullptr && plots_->chart().best > 0)
        described = &search_.trial(plots_->chart().best);
    caption_->setText(described == nullptr
                          ? QString()
                          : tr("Trial %1: %2")
                                .arg(described->trial)
                                .arg(qt(described->error + (described->error.empty() ? "" : " ") +
                                        choice_text(described->choice))));
}

void SearchView::search_further() {
    try {
        const auto typed = more_->text().trimmed().toStdString();
        backend_.actions().search_further(*runs_->run(),
                                          parse_budget(typed.empty() ? usual_extension : typed));
    } catch (const InputError& error) {
        emit backend_.failed(message_text(describe(error)));
    }
}

}  // namespace edgewise::ui
