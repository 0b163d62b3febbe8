#include "widgets/pages/runs/run_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

#include "core/experiment/settings/description.h"
#include "widgets/controls/controls.h"
#include "widgets/exports/run_exports.h"
#include "widgets/pages/runs/rank_breakdown.h"
#include "widgets/plots/curve_options.h"
#include "widgets/plots/learning_plots.h"
#include "widgets/plots/run_plots.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

constexpr const char* panels_setting = "layout/run_panels";
constexpr const char* smoothing_setting = "layout/run_smoothing";
/// A longer history is read again in pieces, rather than redrawn in one go.
constexpr std::size_t most_steps_to_redraw = 20'000;

}  // namespace

RunView::RunView(Backend& backend)
    : backend_(backend),
      name_(heading({}, TextSize::Section)),
      progress_(new ElidingLabel("progress")),
      error_(paragraph()),
      remedy_(make_button("remedy", {}, this,
                          [this] {
                              const auto& run = *backend_.selected_run();
                              backend_.actions().retry_with(
                                  run, remedy_for(run).value_or(Remedy()).change);
                          })),
      x_axis_(make_x_axis_list("x_axis")),
      rank_(make_list("rank", tr("Rank whose latency and phases are plotted"))),
      follow_(make_check_box("follow", tr("Follow"), true)),
      stop_(make_button("stop", tr("Stop"), this, [this] { stop(); })),
      resume_(make_button("resume", tr("Resume"), this,
                          [this] { backend_.actions().resume({*backend_.selected_run()}); })),
      tabs_(new QTabBar),
      views_(new QStackedWidget),
      learning_(new LearningPlots),
      plots_(new RunPlots),
      breakdown_(new RankBreakdown),
      advice_text_(new ElidingLabel("advice")),
      try_advice_(make_button("try_advice", tr("Try it…"), this, [this] { try_advice(); })),
      of_training_(new QWidget),
      of_search_(make_empty_page("search",
                                 tr("This is a search for the best model. Its trials are on the "
                                    "Search page, and its winner's runs are in this list."),
                                 {make_button("show_search", tr("Show the search"), this,
                                              [this] { emit search_wanted(); })})),
      smoothing_(std::max(QSettings().value(smoothing_setting).toLongLong(), 1LL)) {
    QList<int> arrangement;
    for (const auto& metric : QSettings().value(panels_setting).toString().split(' '))
        arrangement << metric.toInt();
    plots_->arrange(arrangement);
    lay_out();
    connect_controls();
    show_state();
}

void RunView::lay_out() {
    error_->setObjectName("run_error");
    views_->setMinimumHeight(lines(this, 14));
    tabs_->setObjectName("run_tabs");
    tabs_->setAccessibleName(tr("What is plotted"));
    tabs_->addTab(tr("Learning"));
    tabs_->addTab(tr("Machine"));
    x_axis_->setCurrentIndex(int(XAxis::Epoch));
    auto* view = new QPushButton(tr("Plots"));
    view->setObjectName("plot_options");
    view->setMenu(new QMenu(view));
    connect(view->menu(), &QMenu::aboutToShow, this,
            [this, menu = view->menu()] { fill_view_menu(*menu); });
    auto* exporter = make_export_button("export", this, [this] { open_export_dialog(); });

    auto* header = row_of({name_, progress_, tabs_, stop_, resume_, exporter});
    header->setStretch(1, 1);
    auto* trouble = row_of({error_, remedy_});
    trouble->setStretch(0, 1);
    auto* bars = row_of({breakdown_, rank_, view});
    bars->setStretch(0, 1);
    auto* advice = row_of({advice_text_, try_advice_, x_axis_, follow_});
    advice->setStretch(0, 1);
    views_->addWidget(learning_);
    views_->addWidget(new QWidget);
    auto* machine = new QVBoxLayout(views_->widget(1));
    machine->addWidget(plots_, 1);
    machine->addLayout(bars);
    auto* training = new QVBoxLayout(of_training_);
    training->addWidget(views_, 1);
    training->addLayout(advice);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(header);
    layout->addLayout(trouble);
    layout->addWidget(of_training_, 1);
    layout->addWidget(of_search_, 1);
    for (auto* column : {layout, training, machine}) {
        column->setContentsMargins({});
        column->setSpacing(lines(this, 0.2));
    }
    for (auto* row : {header, trouble, bars, advice}) row->setSpacing(lines(this, 0.4));
}

void RunView::connect_controls() {
    connect(&backend_, &Backend::history_cleared, this, [this] {
        drawn_ = {};
        show_state();
    });
    connect(&backend_, &Backend::runs_changed, this, &RunView::show_state);
    connect(&backend_, &Backend::history_grew, this, &RunView::take_history);
    connect(x_axis_, &QComboBox::activated, this, &RunView::redraw);
    connect(rank_, &QComboBox::activated, this, &RunView::redraw);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        views_->setCurrentIndex(index);
        follow_->setChecked(shown_plot()->is_following());
        show_advice();
    });
    connect(follow_, &QCheckBox::clicked, this,
            [this](bool follows) { shown_plot()->set_following(follows); });
    for (SeriesPlot* plot : std::initializer_list<SeriesPlot*>{learning_, plots_})
        connect(plot, &SeriesPlot::following_changed, this,
                [this] { follow_->setChecked(shown_plot()->is_following()); });
    connect(plots_, &RunPlots::brushed_changed, this, &RunView::recount_times);
    connect(plots_, &RunPlots::rearranged, this,
            [this] { QSettings().setValue(panels_setting, qt(join(plots_->arrangement(), " "))); });
}

void RunView::fill_view_menu(QMenu& menu) {
    menu.clear();
    for (const int steps : smoothing_windows) {
        auto* action = menu.addAction(smoothing_title(steps), this, [this, steps] {
            QSettings().setValue(smoothing_setting, steps);
            smoothing_ = steps;
            redraw();
        });
        action->setCheckable(true);
        action->setChecked(steps == smoothing_);
    }
    menu.addSeparator();
    plots_->fill_menu(menu, {-1, -1});
    menu.addSeparator();
    for (const auto& hint : {tr("Drag with Shift to break down a range"),
                             tr("Drag a legend's entry to another panel")})
        menu.addAction(hint)->setEnabled(false);
}

bool RunView::shows_machine() const {
    return tabs_->currentIndex() == 1;
}

SeriesPlot* RunView::shown_plot() const {
    return shows_machine() ? static_cast<SeriesPlot*>(plots_) : learning_;
}

FigureContent RunView::content() const {
    return {.metric = shows_machine() ? "" : learning_curves,
            .x_axis = static_cast<XAxis>(x_axis_->currentIndex()),
            .smoothing = smoothing_,
            .rank = std::max(0, rank_->currentIndex())};
}

void RunView::show_state() {
    const auto* run = backend_.selected_run();
    setVisible(run != nullptr);
    if (run == nullptr) return;
    name_->setText(qt(run->name));
    of_training_->setVisible(!run->is_search);
    tabs_->setVisible(!run->is_search);
    of_search_->setVisible(run->is_search);
    progress_->setText(progress_text(*run));
    // While a run is under way, its score may still pass the baseline.
    const auto warnings =
        qt(join(run->is_active() ? std::vector<std::string>() : score_warnings(*run), " "));
    error_->setText(run->error.empty() ? "⚠  " + warnings : "✕  " + error_text(*run));
    error_->setToolTip(plain_tip(qt(run->error)));
    error_->setVisible(!run->error.empty() || !warnings.isEmpty());
    const auto remedy = run->is_search ? std::nullopt : remedy_for(*run);
    remedy_->setVisible(remedy.has_value());
    if (remedy) remedy_->setText(qt(remedy->title));
    const bool stopping = run->stop_request != StopRequest::None;
    stop_->setVisible(run->is_active());
    stop_->setText(stopping ? tr("Kill") : tr("Stop"));
    stop_->setToolTip(stopping ? tr("Stop at once, without a new checkpoint")
                               : tr("Stop with a checkpoint"));
    resume_->setVisible(run->can_resume());

    if (drawn_ != std::pair(run->id, run->steps_per_epoch)) redraw();
    show_advice();
}

/// A tuned run may have had more ranks than it ends with.
void RunView::list_ranks() {
    const auto* run = backend_.selected_run();
    const auto ranks = std::max(run != nullptr ? run->config.ranks : 1, std::ssize(times_.ranks()));
    while (rank_->count() > ranks) rank_->removeItem(rank_->count() - 1);
    while (rank_->count() < ranks) rank_->addItem(tr("rank %1").arg(rank_->count()));
    rank_->setVisible(ranks > 1);
}

void RunView::redraw() {
    const auto* run = backend_.selected_run();
    if (run == nullptr) return;
    if (backend_.history().steps.size() > most_steps_to_redraw) {
        backend_.reread_history();
        return;
    }
    if (std::exchange(drawn_, {run->id, run->steps_per_epoch}).first != run->id &&
        rank_->currentIndex() >= run->config.ranks)
        rank_->setCurrentIndex(0);
    plots_->show_run(*run, content());
    learning_->show_run(*run, content().x_axis);
    times_ = {};
    take_history(backend_.history());
}

void RunView::take_history(const History& news) {
    plots_->append(news);
    learning_->append(news);
    if (!plots_->brushed()) {
        for (const auto& step : news.steps) times_.add(step);
    }
    list_ranks();
    show_advice();
}

void RunView::recount_times() {
    const auto range = plots_->brushed();
    times_ = {};
    for (const auto& step : backend_.history().steps) {
        if (!range || range->contains(plots_->x_of(step.step, step.time))) times_.add(step);
    }
    show_advice();
}

void RunView::show_advice() {
    breakdown_->show_times(times_);
    const auto* run = backend_.selected_run();
    if (run == nullptr) return;
    const auto advice = shows_machine() ? find_bottleneck(*run, times_)
                                        : advise_on_score(*run, backend_.history().epochs);
    const auto [finding, suggestion, change] = advice.value_or(Advice());
    const auto text = message_text(finding + " " + suggestion);
    advice_text_->setText(shows_machine() && plots_->brushed() && advice
                              ? tr("In the marked range: %1").arg(text)
                              : text);
    advised_change_ = change;
    try_advice_->setVisible(!change.empty());
}

QString RunView::progress_text(const RunRecord& run) const {
    QStringList parts{state_text(run)};
    if (run.config.awaits_race() && run.state == RunState::Running && !run.is_search)
        return state_text(run) + "    " + tr("Trying a few models briefly, to choose the best…");
    if (!run.is_search) parts << tr("epoch %1").arg(qt(epoch_progress_text(run)));
    if (run.is_waiting) {
        parts << qt(backend_.reason_to_wait(run.id));
    } else if (const auto left = time_left_text(run); !left.isEmpty()) {
        parts << tr("about %1 left").arg(left);
    } else if (run.best.test && !run.is_search) {
        parts << tr("test %1 %2 at epoch %3")
                     .arg(qt(run.metric().title), qt(run.metric().text(run.best.test)))
                     .arg(run.best.epoch);
    }
    return "  " + parts.join("    ");
}

void RunView::stop() {
    const auto& run = *backend_.selected_run();
    backend_.actions().stop({run}, run.stop_request == StopRequest::None
                                       ? StopRequest::WithCheckpoint
                                       : StopRequest::Kill);
}

void RunView::try_advice() {
    auto settings = advised_change_;
    settings.merge(backend_.actions().settings_of(*backend_.selected_run()));
    emit experiment_wanted(settings);
}

void RunView::open_export_dialog() {
    const auto run = *backend_.selected_run();
    auto drawn = shown_plot()->with_view(content());
    if (const auto& panels = plots_->arrangement();
        shows_machine() && !std::ranges::is_sorted(panels))
        drawn.panels.assign(panels.begin(), panels.end());
    ExportSubject subject{qt(run.name),
                          value_formats(backend_, {run}),
                          {},
                          plot_command_of(backend_, {{run.id}, {}, drawn})};
    if (!run.is_active() && run.steps_done > 0)
        std::ranges::move(model_formats(backend_, run), std::back_inserter(subject.data_formats));
    (new ExportDialog(backend_, subject, shown_plot(), window()))->open();
}

}  // namespace edgewise::ui
