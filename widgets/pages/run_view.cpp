#include "widgets/pages/run_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

#include "core/experiment/resolve.h"
#include "core/workspace/summaries.h"
#include "widgets/controls.h"
#include "widgets/plots/rank_breakdown.h"
#include "widgets/plots/run_plots.h"
#include "widgets/text.h"

namespace edgewise::ui {
namespace {

RunPlots::View chosen_view(const QComboBox* x_axis, const QComboBox* rank) {
    return {static_cast<XAxis>(x_axis->currentIndex()), std::max(0, rank->currentIndex())};
}

/// From the pace of the latest steps, evaluations between them included.
std::optional<double> seconds_left(const RunRecord& run, const History& history) {
    constexpr std::int64_t recent_records = 2000;
    if (run.state != RunState::Running || history.steps.empty()) return std::nullopt;
    const auto& last = history.steps.back();
    const auto& first =
        history.steps[std::max<std::int64_t>(0, std::ssize(history.steps) - recent_records)];
    if (last.step <= first.step) return std::nullopt;
    const auto steps_left = run.config.epochs * run.steps_per_epoch - run.steps_done;
    return double(steps_left) * (last.time - first.time) / double(last.step - first.step);
}

}  // namespace

RunView::RunView(Backend& backend)
    : backend_(backend),
      name_(heading({}, 1.15)),
      progress_(plain_label()),
      error_(paragraph()),
      x_axis_(new QComboBox),
      rank_(new QComboBox),
      follow_(new QCheckBox(tr("Follow"))),
      stop_(make_button("stop", tr("Stop"), this, [this] { stop(); })),
      resume_(make_button("resume", tr("Resume"), this, [this] { resume(); })),
      export_(make_button("export", tr("Export…"), this, [this] { open_export_dialog(); })),
      plots_(new RunPlots),
      breakdown_(new RankBreakdown) {
    progress_->setObjectName("progress");
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    error_->setObjectName("run_error");
    x_axis_->setObjectName("x_axis");
    x_axis_->setAccessibleName(tr("Horizontal axis"));
    x_axis_->addItems({tr("by step"), tr("by epoch"), tr("by time")});
    rank_->setAccessibleName(tr("Rank whose latency and phases are plotted"));
    rank_->setToolTip(rank_->accessibleName());
    rank_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    follow_->setObjectName("follow");
    follow_->setChecked(true);
    export_->setShortcut(QKeySequence("Ctrl+E"));
    plots_->setMinimumHeight(lines(this, 14));

    auto* header = row_of({name_, progress_, x_axis_, rank_, follow_, stop_, resume_, export_});
    header->setStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(error_);
    layout->addWidget(plots_, 1);
    layout->addWidget(breakdown_);
    connect_controls();
    show_state();
}

void RunView::connect_controls() {
    connect(&backend_, &Backend::selection_changed, this, [this] {
        drawn_ = {};
        breakdown_->clear();
        show_state();
    });
    connect(&backend_, &Backend::runs_changed, this, &RunView::show_state);
    connect(&backend_, &Backend::history_grew, plots_, &RunPlots::append);
    connect(&backend_, &Backend::history_grew, breakdown_, &RankBreakdown::append);
    connect(&backend_, &Backend::history_grew, this, &RunView::list_ranks);
    connect(x_axis_, &QComboBox::activated, this, &RunView::redraw);
    connect(rank_, &QComboBox::activated, this, &RunView::redraw);
    connect(follow_, &QCheckBox::clicked, plots_, &RunPlots::set_following);
    connect(plots_, &RunPlots::following_changed, follow_, &QCheckBox::setChecked);
}

void RunView::show_state() {
    const auto* run = backend_.selected_run();
    setVisible(run != nullptr);
    if (run == nullptr) return;
    name_->setText(qt(run->name));
    progress_->setText(progress_text(*run));
    error_->setText("✕  " + qt(run->error));
    error_->setVisible(!run->error.empty());
    const bool stopping = run->stop_request != StopRequest::None;
    stop_->setVisible(run->is_active());
    stop_->setText(stopping ? tr("Kill") : tr("Stop"));
    stop_->setToolTip(stopping ? tr("Stop at once, without a new checkpoint")
                               : tr("Stop with a checkpoint"));
    resume_->setVisible(!run->is_active() && run->state != RunState::Finished);

    list_ranks();
    if (drawn_ != std::pair(run->id, run->steps_per_epoch)) redraw();
}

/// A tuned run may have had more ranks than it ends with.
void RunView::list_ranks() {
    const auto* run = backend_.selected_run();
    const auto ranks = std::max(run != nullptr ? run->config.ranks : 1, breakdown_->ranks());
    while (rank_->count() > ranks) rank_->removeItem(rank_->count() - 1);
    while (rank_->count() < ranks) rank_->addItem(tr("rank %1").arg(rank_->count()));
    rank_->setVisible(ranks > 1);
}

void RunView::redraw() {
    const auto* run = backend_.selected_run();
    if (run == nullptr) return;
    drawn_ = {run->id, run->steps_per_epoch};
    plots_->show_run(*run, chosen_view(x_axis_, rank_), backend_.history());
    breakdown_->clear();
    breakdown_->append(backend_.history());
}

QString RunView::progress_text(const RunRecord& run) const {
    QStringList parts{state_text(run), tr("epoch %1").arg(qt(epoch_progress_text(run)))};
    if (const auto left = seconds_left(run, backend_.history())) {
        parts << tr("about %1 left")
                     .arg(*left < 60 ? tr("%1 s").arg(std::ceil(*left))
                                     : qt(readable_duration(*left)));
    } else if (run.best.test) {
        parts << tr("test %1 %2 at epoch %3")
                     .arg(qt(metric_title(run.config.metric)), qt(percent_text(run.best.test)))
                     .arg(run.best.epoch);
    }
    return "  " + parts.join("    ");
}

void RunView::stop() {
    const auto* run = backend_.selected_run();
    if (run == nullptr) return;
    backend_.stop(run->id, run->stop_request == StopRequest::None ? StopRequest::WithCheckpoint
                                                                  : StopRequest::Kill);
}

void RunView::resume() {
    if (const auto* run = backend_.selected_run()) backend_.resume(*run);
}

std::vector<ExportSubject::DataFormat> RunView::model_formats(const RunRecord& run) const {
    const auto command = [root = backend_.workspace_root()](const std::vector<std::string>& start) {
        return [=](const std::filesystem::path& file) {
            auto words = start;
            words.insert(words.begin(), "edgewise");
            words.push_back(file);
            return command_in(root, words);
        };
    };
    return {
        {tr("CSV: predictions"), "csv",
         tr("One row for each node or shape, from the best weights, in these columns:") +
             "\n\nnode, prediction, confidence",
         [this, run](const auto& file) { backend_.predict(run, {.table = file}); },
         command({"predict", run.name, "--out"})},
        {tr("NumPy: embeddings"), "npy",
         tr("The last hidden layer's output, with the same rows as the predictions."),
         [this, run](const auto& file) { backend_.predict(run, {.embeddings = file}); },
         command({"predict", run.name, "--embeddings"})},
        {tr("PyTorch: weights"), "pt",
         tr("The best weights as a state dictionary. Export the PyG module too, which loads them."),
         [this, run](const auto& file) { backend_.export_weights(run, file); },
         command({"runs", "export", run.name, "--weights"})},
        {tr("Python: the PyG module"), "py",
         tr("The same network made of PyG's layers, for the exported weights."),
         [this, run](const auto& file) { backend_.export_module(run, file); },
         command({"runs", "export", run.name, "--module"})},
    };
}

void RunView::open_export_dialog() {
    const auto* run = backend_.selected_run();
    if (run == nullptr) return;
    auto figure = std::make_unique<RunPlots>();
    figure->show_run(*run, chosen_view(x_axis_, rank_), backend_.history());
    if (!follow_->isChecked()) figure->set_x_range(plots_->x_range());
    ExportSubject subject{
        qt(run->name),
        {{tr("CSV: every recorded value"), "csv",
          tr("One row for each value, unsampled and unsmoothed, in these columns:") +
              "\n\nrun, seed, rank, step, time_s, metric, value",
          [this, run = *run](const auto& file) { backend_.export_csv(run, file); }}},
        [root = backend_.workspace_root(), name = run->name](const auto& file) {
            return command_in(root, {"edgewise", "runs", "export", name, "--out", file});
        }};
    if (!run->is_active() && run->steps_done > 0)
        std::ranges::move(model_formats(*run), std::back_inserter(subject.data_formats));
    (new ExportDialog(backend_, subject, std::move(figure), window()))->open();
}

}  // namespace edgewise::ui
