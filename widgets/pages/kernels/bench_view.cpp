#include "widgets/pages/kernels/bench_view.h"

#include <QComboBox>
#include <QDateTime>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTableView>
#include <ranges>
#include <set>

#include "core/lab/benchmarks/result_files.h"
#include "core/lab/benchmarks/workload.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/exports/export_dialog.h"
#include "widgets/pages/kernels/bench_plots.h"
#include "widgets/pages/kernels/roofline_plot.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

QString group_title(const BenchResult& first) {
    auto subject = qt(workload_title(first.workload));
    if (first.figure != 0) subject = BenchView::tr("Figure %1").arg(first.figure);
    if (!first.sweep.empty())
        subject = BenchView::tr("Sweep of %1, from %2").arg(qt(first.sweep), subject);
    if (first.variant.empty()) subject = BenchView::tr("Peers: %1").arg(subject);
    const auto seconds = static_cast<qint64>(std::clamp(first.created, 0.0, 1e11));
    return QString("%1  ·  %2, %3")
        .arg(subject, qt(first.hardware.host),
             QDateTime::fromSecsSinceEpoch(seconds).toString("yyyy-MM-dd HH:mm"));
}

QComboBox* make_wide_list(const QString& name) {
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return list;
}

}  // namespace

BenchView::BenchView(Backend& backend)
    : backend_(backend),
      group_(make_wide_list("bench_group")),
      baseline_(make_wide_list("bench_baseline")),
      model_(new ResultsModel(this)),
      table_(make_table_view("bench_results", tr("Results"), sortable(model_))),
      conditions_(paragraph()),
      plot_area_(new QScrollArea),
      roofline_(new RooflinePlot),
      plots_(new QTabWidget),
      use_(make_button("use_variant", {}, this, [this] {
          if (const auto* result = chosen_result())
              emit experiment_wanted(experiment_settings(*result));
      })) {
    addWidget(make_empty_page("kernels",
                              tr("Run a layer to compare the kernel variants on your graph."),
                              {make_import_button()}));
    addWidget(make_content());
    connect(&backend, &Backend::results_changed, this, &BenchView::update_groups);
    connect(group_, &QComboBox::activated, this, &BenchView::update_baselines);
    connect(baseline_, &QComboBox::activated, this, &BenchView::show_results);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &BenchView::show_selected);
}

QPushButton* BenchView::make_import_button() {
    return make_button("import_results", tr("Import results…"), this, [this] {
        const auto file = QFileDialog::getOpenFileName(this, tr("Import results"), {}, "*.json");
        if (!file.isEmpty()) backend_.import_results(file.toStdString());
    });
}

QWidget* BenchView::make_content() {
    conditions_->setObjectName("bench_conditions");
    table_->horizontalHeader()->setStretchLastSection(true);
    plot_area_->setWidgetResizable(true);
    plot_area_->setFrameShape(QFrame::NoFrame);
    plots_->setObjectName("bench_plots");
    plots_->addTab(plot_area_, tr("Comparison"));
    plots_->addTab(roofline_, tr("Roofline"));
    connect(roofline_, &PanelPlot::export_wanted, this,
            [this] { (new ExportDialog(backend_, {"roofline"}, roofline_, window()))->open(); });
    auto* choices = new QFormLayout;
    choices->addRow(tr("&Results"), group_);
    choices->addRow(tr("&Baseline"), baseline_);
    auto* splitter = make_splitter("kernels_split", Qt::Vertical, {{table_, 10}, {plots_, 20}});
    auto* export_button = make_export_button("export", this, [this] { export_results(); });

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addLayout(choices);
    layout->addWidget(splitter, 1);
    layout->addWidget(conditions_);
    layout->addLayout(
        row_of({make_import_button(), export_button,
                make_button("delete_results", tr("Delete…"), this, [this] { delete_group(); }),
                nullptr, use_}));
    return content;
}

void BenchView::update_groups() {
    const auto& results = backend_.results();
    setCurrentIndex(results.empty() ? 0 : 1);
    auto chosen = group_->currentData();
    const auto newest = results.empty() ? "" : results.back().group;
    if (std::exchange(newest_group_, newest) != newest) chosen = qt(newest);
    group_->clear();
    std::set<std::string> seen;
    for (const auto& result : results) {
        if (seen.insert(result.group).second)
            group_->insertItem(0, group_title(result), qt(result.group));
    }
    group_->setCurrentIndex(std::max(0, group_->findData(chosen)));
    update_baselines();
}

std::vector<BenchResult> BenchView::results_of_group() const {
    std::vector<BenchResult> results;
    std::ranges::copy_if(backend_.results(), std::back_inserter(results), [&](const auto& result) {
        return qt(result.group) == group_->currentData().toString();
    });
    return results;
}

/// Lists the group's own results by label, and then the other stored results for its layers by ID.
void BenchView::update_baselines() {
    const bool same_group =
        std::exchange(baselines_group_, group_->currentData()) == group_->currentData();
    const auto chosen = same_group ? baseline_->currentData() : QVariant();
    baseline_->clear();
    const auto own = results_of_group();
    std::set<std::string> models;
    for (const auto& result : compare_results(own)) {
        models.insert(result.workload.model);
        if (result.measured.is_timed() && baseline_->findData(qt(result.label)) < 0)
            baseline_->addItem(qt(result.label), qt(result.label));
    }
    const int own_rows = baseline_->count();
    for (const auto& result : std::views::reverse(backend_.results())) {
        if (!result.measured.is_timed() || !models.contains(result.workload.model) ||
            result.group == own.front().group)
            continue;
        baseline_->addItem(qt(edgewise::tr("%1 (%2): %3, on %4", result.name(), result.id,
                                           workload_title(result.workload), result.hardware.host)),
                           QString::number(result.id));
    }
    // A result from another group becomes the baseline only if the user chooses it.
    baseline_->setCurrentIndex(std::max(own_rows > 0 ? 0 : -1, baseline_->findData(chosen)));
    show_results();
}

void BenchView::show_results() {
    auto results = results_of_group();
    const auto baseline = baseline_->currentData().toString().toStdString();
    const auto stored = std::ranges::find(backend_.results(), parse_integer(baseline).value_or(0),
                                          &BenchResult::id);
    if (stored != backend_.results().end()) results.insert(results.begin(), *stored);
    auto compared = compare_results(results, baseline);
    if (compared == shown_) return;
    shown_ = std::move(compared);

    auto by_number = shown_;
    std::ranges::sort(by_number, {}, &BenchResult::id);
    model_->update(by_number);
    table_->setColumnHidden(ResultsModel::workload_column,
                            std::ranges::all_of(shown_, [&](const auto& result) {
                                return result.workload == shown_.front().workload;
                            }));
    auto* plot = new BenchPlot(shown_);
    plot->setMinimumHeight(plot->paper_size().height() * lines(this, 1) / 16);
    plot_area_->setWidget(plot);
    plots_->setTabEnabled(1, roofline_->show_results(shown_));
    show_selected();
}

const ComparedResult* BenchView::chosen_result() const {
    if (const auto* selected = model_->selected_in(*table_->selectionModel())) return selected;
    if (shown_.empty()) return nullptr;
    // Only times of the same workload can be compared. In a sweep, take the largest workload.
    const auto first = std::ranges::find(shown_, shown_.back().workload, &BenchResult::workload);
    return winner_of({first, shown_.end()});
}

void BenchView::show_selected() {
    const auto* result = chosen_result();
    conditions_->setText(result != nullptr ? qt(conditions_text(*result)) : QString());
    const bool usable =
        result != nullptr && !result->variant.empty() && result->measured.is_timed();
    use_->setEnabled(usable);
    use_->setText(usable ? tr("Train with %1…").arg(qt(result->variant)) : tr("Train with it…"));
}

void BenchView::export_results() {
    std::vector<std::string> numbers;
    numbers.reserve(shown_.size() + 1);
    for (const auto& result : shown_) numbers.push_back(to_text(result.id));
    if (const auto baseline = baseline_->currentData().toString(); !baseline.isEmpty())
        numbers.push_back("--baseline=" + baseline.toStdString());
    const auto save = [this](const std::string& text) {
        return [this, text](const auto& file) {
            backend_.save_file(file, QByteArray::fromStdString(text));
        };
    };
    const ExportSubject subject{
        "kernels",
        {{tr("CSV: the table"), "csv",
          tr("A row for each result, with its shapes, device and conditions."),
          save(results_csv(shown_))},
         {tr("JSON: for another workspace"), "json",
          tr("Every result with all its times. Another machine can import it as a baseline."),
          save(results_json_text(std::vector<BenchResult>(shown_.begin(), shown_.end())))}},
        [root = backend_.workspace_root(), numbers](const auto& file) {
            std::vector<std::string> words{"edgewise", "bench", "export", file};
            words.insert(words.end(), numbers.begin(), numbers.end());
            return command_in(root, words);
        }};
    (new ExportDialog(backend_, subject, new BenchPlot(shown_), window()))->open();
}

void BenchView::delete_group() {
    std::vector<std::int64_t> ids;
    for (const auto& result : results_of_group()) ids.push_back(result.id);
    if (confirm_removal(this, tr("Delete results"),
                        tr("Delete the results of %1?").arg(group_->currentText())))
        backend_.delete_results(ids);
}

}  // namespace edgewise::ui
