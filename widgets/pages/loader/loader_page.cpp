#include "widgets/pages/loader/loader_page.h"

#include <QGridLayout>
#include <QLabel>
#include <QTableView>

#include "core/experiment/settings/resolve.h"
#include "core/lab/benchmarks/loader_report.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/exports/export_dialog.h"
#include "widgets/pages/loader/loader_plot.h"
#include "widgets/plots/pipeline_view.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

template <typename Model>
Model* make_loader_model(QObject* parent) {
    std::vector<typename Model::Column> columns;
    for (const auto& column : loader_columns()) {
        columns.push_back({qt(column.title), [&column](const LoaderResult& result) {
                               const auto [text, number] = column.cell(result);
                               return text_or_number_cell(text, number);
                           }});
    }
    return new Model(std::move(columns), parent);
}

}  // namespace

LoaderPage::LoaderPage(Backend& backend)
    : backend_(backend),
      plan_(paragraph()),
      copy_(make_copy_command_button(
          this,
          [this] { return command_in(backend_.workspace_root(), loader_bench_command(bench_)); })),
      compare_(make_button("compare_loaders", tr("Compare"), this, [this] { compare(); })),
      use_(make_button(
          "use_loader", tr("Use in experiment"), this,
          [this] { emit experiment_wanted(experiment_settings(compared_, *selected())); })),
      model_(make_loader_model<Model>(this)),
      table_(make_table_view("loaders", tr("Placements and caches"), model_)),
      pipeline_(new PipelineView),
      plot_(new LoaderPlot),
      lower_(new QStackedWidget) {
    addWidget(make_empty_page(
        "loader", tr("Comparing placements and caches needs a dataset."),
        {make_button("import", tr("Import a dataset…"), this, [this] { emit import_wanted(); })}));
    addWidget(make_content());
    connect(&backend, &Backend::datasets_changed, this, &LoaderPage::update_datasets);
    connect(&backend, &Backend::bench_state_changed, this, &LoaderPage::validate);
    connect(plot_, &PanelPlot::export_wanted, this, &LoaderPage::open_export_dialog);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LoaderPage::show_selected);
}

QWidget* LoaderPage::make_content() {
    plan_->setObjectName("loader_plan");
    as_primary(compare_);
    lower_->addWidget(
        make_empty_page("loader",
                        tr("Compare to see how long a step waits for its data under each "
                           "placement, with and without overlap, and behind each cache. A cache "
                           "holds a quarter of the features unless you give its size."),
                        {}));
    lower_->addWidget(make_results());
    auto* top = title_row(this, tr("Loader"), plan_, {copy_, compare_});
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(top);
    layout->addLayout(fields_.add_row(
        {"dataset", "model", "sampler", "batch_size", "feature_cache", "gpu_cache"}));
    layout->addWidget(lower_, 1);
    return content;
}

QWidget* LoaderPage::make_results() {
    table_->setSortingEnabled(false);
    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->setContentsMargins({});
    layout->addWidget(table_, 1);
    auto* exporter = make_export_button("export_loaders", this, [this] { open_export_dialog(); });
    layout->addLayout(row_of({pipeline_, nullptr, exporter, use_}));
    layout->addWidget(plot_, 1);
    plot_->setMinimumHeight(lines(this, 12));
    return results;
}

void LoaderPage::update_datasets() {
    setCurrentIndex(backend_.datasets().empty() ? 0 : 1);
    fields_.offer_datasets(backend_.datasets());
}

void LoaderPage::validate() {
    bool valid = false;
    try {
        LoaderBench bench{fields_.choices()};
        const auto& dataset = backend_.chosen_dataset(bench.settings["dataset"]);
        const auto cases = plan_loader_bench(bench, dataset);
        fields_.show_values(resolve_config(experiment_settings(bench, {}), dataset));
        plan_->setText(tr("Cases that can run here: %1 of %2.")
                           .arg(std::ranges::count(cases, "", &LoaderResult::note))
                           .arg(cases.size()));
        bench_ = bench;
        valid = true;
    } catch (const Error& error) {
        if (const auto* input = dynamic_cast<const InputError*>(&error)) fields_.blame(*input);
        plan_->setText("✕  " + message_text(describe(error)));
    }
    copy_->setEnabled(valid);
    // Two benchmarks at once would spoil each other's times.
    compare_->setEnabled(valid && !backend_.is_benchmarking());
}

void LoaderPage::compare() {
    compared_ = bench_;
    results_.clear();
    model_->update(results_);
    plot_->show_results(results_);
    backend_.run_bench(compared_, [page = QPointer(this)](const LoaderResult& result) {
        if (page) page->add_result(result);
    });
}

void LoaderPage::add_result(const LoaderResult& result) {
    results_.push_back(result);
    model_->update(results_);
    table_->resizeColumnsToContents();
    plot_->show_results(results_);
    if (selected() == nullptr) table_->selectRow(0);
    lower_->setCurrentIndex(1);
}

const LoaderResult* LoaderPage::selected() const {
    return model_->selected_in(*table_->selectionModel());
}

void LoaderPage::show_selected() {
    const auto* result = selected();
    use_->setEnabled(result != nullptr && result->step_ms);
    if (result != nullptr)
        pipeline_->show_placement(placement_named(result->placement),
                                  result->choice.contains("feature_cache"));
}

void LoaderPage::open_export_dialog() {
    const ExportSubject subject{
        "loader",
        {{tr("CSV: every case"), "csv",
          tr("One row for each case, with its times, miss rates, memory and loss."),
          [this, results = results_](const auto& file) {
              backend_.export_loader_results(results, file);
          }}},
        [root = backend_.workspace_root(), bench = compared_](const std::filesystem::path& file) {
            auto words = loader_bench_command(bench);
            words.insert(words.end(), {"--out", file});
            return command_in(root, words);
        }};
    (new ExportDialog(backend_, subject, plot_, window()))->open();
}

}  // namespace edgewise::ui
