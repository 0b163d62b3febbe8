#include "widgets/pages/compare/compare_page.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>

#include "core/runs/analysis/comparison_tables.h"
#include "core/runs/analysis/importance.h"
#include "widgets/controls/controls.h"
#include "widgets/exports/run_exports.h"
#include "widgets/pages/compare/settings_plot.h"
#include "widgets/plots/curve_options.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"
#include "widgets/support/theme.h"
#include "widgets/tables/sorted_table.h"

namespace edgewise::ui {
namespace {

std::vector<RunRecord> runs_in(const RunComparison& comparison) {
    std::vector<RunRecord> runs;
    for (const auto& group : comparison.groups)
        std::ranges::copy(group.runs, std::back_inserter(runs));
    std::ranges::sort(runs, {}, &RunRecord::id);
    return runs;
}

}  // namespace

ComparePage::ComparePage(Backend& backend)
    : backend_(backend),
      loader_(new ComparisonLoader(this)),
      count_(new ElidingLabel("compare_count")),
      group_by_(make_list("group_by", tr("Group by"))),
      metric_(make_list("compare_metric", tr("What is drawn"))),
      x_axis_(make_x_axis_list("compare_x_axis")),
      band_(make_list("band", tr("Band around the mean"),
                      {tr("± std"), tr("95% interval"), tr("min to max"), tr("No band")})),
      smoothing_(make_list("smoothing", tr("Smoothing"))),
      each_run_(make_check_box("each_run", tr("Each run"))),
      cost_(make_list("cost", tr("Horizontal axis"))),
      heat_rows_(make_list("heat_rows", tr("The heat map's rows"))),
      heat_columns_(make_list("heat_columns", tr("The heat map's columns"))),
      verdict_(new ElidingLabel("verdict")),
      differences_only_(make_check_box("differences_only", tr("Differences only"), true)),
      tabs_(new QTabWidget),
      curves_(new CurvesPlot),
      pareto_(new ParetoPlot),
      settings_(new SettingsPlot),
      summary_(new SortedTable("summary", tr("Summary over seeds"))),
      differences_(new SortedTable("differences", tr("Settings of each group"))),
      summary_view_(summary_->view()),
      warnings_(paragraph()) {
    addWidget(make_empty_page(
        "compare",
        tr("Select two runs or more to compare them. Those that differ only by seed become one "
           "curve with a band."),
        {make_button("choose_runs", tr("Choose runs"), this, [this] { emit runs_wanted(); }),
         make_button("compare_latest", tr("Compare the latest"), this,
                     [this] { compare_latest(); })}));
    addWidget(make_content());
    connect(&backend, &Backend::runs_changed, this, &ComparePage::request);
    connect(&backend, &Backend::selection_changed, this, &ComparePage::request);
    connect(loader_, &ComparisonLoader::loaded, this, &ComparePage::take);
    connect(loader_, &ComparisonLoader::failed, &backend, &Backend::failed);
    connect(loader_, &ComparisonLoader::busy_changed, this, [this](bool is_busy) {
        count_->setText(is_busy ? tr("Loading…")
                                : tr("Runs: %1. Groups: %2.")
                                      .arg(runs_in(shown_).size())
                                      .arg(shown_.groups.size()));
        for (const char* name : {"export", "copy_table", "copy_command"})
            findChild<QPushButton*>(name)->setEnabled(!is_busy && !shown_.groups.empty());
    });
}

QWidget* ComparePage::make_content() {
    tabs_->setObjectName("compare_tabs");
    tabs_->addTab(make_curves_tab(), tr("Curves"));
    tabs_->addTab(make_pareto_tab(), tr("Score against cost"));
    tabs_->addTab(make_settings_tab(), tr("What matters"));
    warnings_->setObjectName("compare_warnings");

    summary_view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    summary_view_->setContextMenuPolicy(Qt::CustomContextMenu);
    summary_view_->setToolTip(
        tr("Scores are mean ± sample deviation, at each run's best validation epoch. "
           "A row's menu sets the baseline and the style."));
    connect(summary_view_, &QWidget::customContextMenuRequested, this,
            &ComparePage::offer_group_actions);

    auto* upper =
        make_splitter("compare_columns", Qt::Horizontal, {{tabs_, 52}, {make_differences(), 20}});
    auto* rows = make_splitter("compare_rows", Qt::Vertical, {{upper, 29}, {summary_view_, 8}});
    upper->setStretchFactor(0, 1);
    rows->setStretchFactor(0, 1);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(make_header());
    layout->addWidget(rows, 1);
    layout->addWidget(warnings_);
    return content;
}

QLayout* ComparePage::make_header() {
    auto* label = plain_label(tr("Group by"));
    label->setBuddy(group_by_);
    group_by_->addItem(tr("all but the seed"), "");
    connect(group_by_, &QComboBox::activated, this, &ComparePage::request);
    auto* copy_table = new QPushButton(tr("Copy the table"));
    copy_table->setObjectName("copy_table");
    copy_table->setMenu(new QMenu(copy_table));
    for (const auto& [title, ending] :
         {std::pair("Markdown", "md"), {"LaTeX", "tex"}, {"CSV", "csv"}}) {
        copy_table->menu()->addAction(title, this, [this, format = ending] {
            QGuiApplication::clipboard()->setText(qt(summary_text(shown_, format)));
        });
    }
    auto* copy = make_copy_command_button(this, [this] {
        auto words = compare_command();
        words.insert(words.begin(), "edgewise");
        return command_in(backend_.workspace_root(), words);
    });
    auto* exporter = make_export_button("export", this, [this] { open_export_dialog(); });
    return title_row(this, tr("Compare", "a page"), count_,
                     {label, group_by_, copy_table, copy, as_primary(exporter)});
}

QWidget* ComparePage::make_curves_tab() {
    for (const auto& metric : curve_metrics()) {
        const auto score =
            std::map<std::string, QString>{{"valid", tr("validation score")},
                                           {"test", tr("test score")},
                                           {"train", tr("training score")}}[metric.name];
        metric_->addItem(metric.title.empty() ? score : qt(metric.title));
    }
    for (const int points : smoothing_windows) smoothing_->addItem(smoothing_title(points));
    x_axis_->setCurrentIndex(int(XAxis::Epoch));
    for (auto* list : {metric_, x_axis_, band_, smoothing_}) {
        remember(list);
        connect(list, &QComboBox::activated, this, &ComparePage::request);
    }
    remember(each_run_);
    connect(each_run_, &QCheckBox::clicked, this, &ComparePage::request);
    return stack_of(row_of({metric_, x_axis_, band_, smoothing_, each_run_, nullptr}), curves_);
}

QWidget* ComparePage::make_pareto_tab() {
    for (const auto& axis : cost_axes()) cost_->addItem(qt(axis.title));
    remember(cost_);
    connect(cost_, &QComboBox::activated, this, &ComparePage::show_pareto);
    return stack_of(row_of({cost_, nullptr}), pareto_);
}

QWidget* ComparePage::make_settings_tab() {
    for (auto* list : {heat_rows_, heat_columns_}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(list, &QComboBox::activated, this, &ComparePage::show_settings);
    }
    auto* controls = row_of({heat_rows_, heat_columns_, verdict_});
    controls->setStretch(2, 1);
    return stack_of(controls, settings_);
}

QWidget* ComparePage::make_differences() {
    remember(differences_only_);
    connect(differences_only_, &QCheckBox::clicked, this, &ComparePage::show_differences);
    return stack_of(row_of({differences_only_}), differences_->view());
}

Grouping ComparePage::grouping() const {
    Grouping chosen;
    if (const auto key = group_by_->currentData().toString(); !key.isEmpty())
        chosen.keys = {key.toStdString()};
    if (backend_.run(baseline_) != nullptr &&
        std::ranges::binary_search(backend_.selection(), baseline_))
        chosen.baseline = to_text(baseline_);
    return chosen;
}

FigureContent ComparePage::content() const {
    return {curve_metrics()[metric_->currentIndex()].name, XAxis(x_axis_->currentIndex()),
            Band(band_->currentIndex()), smoothing_windows.at(smoothing_->currentIndex()),
            each_run_->isChecked()};
}

void ComparePage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    request();
}

void ComparePage::request() {
    if (!isVisible()) return;
    auto runs = backend_.selected_runs();
    setCurrentIndex(runs.size() < 2 ? 0 : 1);
    findChild<QPushButton*>("compare_latest")->setEnabled(backend_.runs().size() > 1);
    if (runs.size() > 1)
        loader_->request({backend_.workspace_root(), std::move(runs), grouping(), content()});
}

void ComparePage::take(const PreparedComparison& prepared) {
    shown_ = prepared.comparison;
    curves_->show_comparison(prepared);
    offer_groupings();
    show_summary();
    show_differences();
    show_pareto();
    offer_heat_map_axes();
    show_settings();
    QStringList warnings;
    for (const auto& warning : shown_.warnings) warnings << "⚠  " + message_text(warning);
    if (prepared.curves.size() < shown_.groups.size())
        warnings << "⚠  " +
                        tr("Only the first %1 groups have a curve.").arg(prepared.curves.size());
    if (std::ranges::all_of(prepared.curves, [](const auto& curves) { return curves.count == 0; }))
        warnings << "⚠  " + qt(edgewise::tr("None of these runs has recorded '%1'.",
                                            metric_->currentText().toStdString()));
    warnings_->setText(warnings.join('\n'));
    warnings_->setVisible(!warnings.isEmpty());
}

void ComparePage::offer_groupings() {
    const auto chosen = group_by_->currentData().toString();
    QStringList keys;
    for (const auto& row : shown_.settings) {
        if (row.differs || row.differs_within_group || qt(row.key) == chosen) keys << qt(row.key);
    }
    QStringList offered;
    for (int index = 1; index < group_by_->count(); ++index) offered << group_by_->itemText(index);
    if (keys == offered) return;
    while (group_by_->count() > 1) group_by_->removeItem(1);
    for (const auto& key : keys) group_by_->addItem(key, key);
    group_by_->setCurrentIndex(std::max(0, group_by_->findData(chosen)));
}

void ComparePage::show_summary() {
    std::vector<TextTableModel::RowLook> looks;
    looks.reserve(shown_.groups.size());
    for (const auto& group : shown_.groups)
        looks.push_back({style_icon(group.style), group.rank == 1});
    auto table = summary_table(shown_);
    if (!shown_.varied_keys.empty()) table[0][0] = join(shown_.varied_keys);
    // The rank comes second, so that a narrow window shows it.
    for (auto& row : table) std::rotate(row.begin() + 1, row.end() - 1, row.end());
    summary_->show_table(std::move(table), looks);
}

void ComparePage::show_differences() {
    const bool shows_all = !differences_only_->isChecked();
    std::vector<TextTableModel::RowLook> looks;
    for (const auto& row : shown_.settings) {
        if (shows_all) looks.push_back({{}, row.differs});
    }
    auto table = settings_table(shown_, shows_all ? SettingRows::All : SettingRows::Differing);
    for (auto& row : std::span(table).subspan(1)) {
        if (const auto* parameter = find_parameter(row.front())) row.front() = parameter->label;
    }
    differences_->show_table(table, looks);
}

void ComparePage::show_pareto() {
    pareto_->show_comparison(shown_, cost_axes()[cost_->currentIndex()]);
}

/// The user's choice is kept for as long as the same settings vary.
void ComparePage::offer_heat_map_axes() {
    QStringList keys;
    for (const auto& key : by_importance(shown_.importance)) keys << qt(key);
    const auto is_offered = [&](const QString& key) { return heat_rows_->findText(key) >= 0; };
    if (keys.size() == heat_rows_->count() && std::ranges::all_of(keys, is_offered)) return;
    for (int place = 0; auto* list : {heat_rows_, heat_columns_}) {
        list->clear();
        list->addItems(keys);
        list->setCurrentIndex(place++);
        list->setVisible(keys.size() > 1);
    }
}

void ComparePage::show_settings() {
    const std::vector keys{heat_rows_->currentText().toStdString(),
                           heat_columns_->currentText().toStdString()};
    const bool has_map = heat_rows_->count() > 1 && keys[0] != keys[1];
    settings_->show_comparison(
        shown_, (has_map ? heat_map(shown_, keys) : std::nullopt).value_or(HeatMap()));
    settings_->setVisible(heat_rows_->count() > 1);
    auto verdict = qt(describe_winner(shown_));
    if (!has_map)
        verdict += " " + tr("A heat map needs two settings that differ between the groups.");
    verdict_->setText(verdict.trimmed());
}

void ComparePage::offer_group_actions(QPoint place) {
    const int row = summary_->current_row();
    if (row < 0) return;
    const auto runs = shown_.groups.at(row).runs;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Make it the baseline"), this, [=, this] {
        baseline_ = runs.front().id;
        request();
    });
    auto* styles = menu->addMenu(tr("Style"));
    for (std::int64_t style = 0; style < style_count; ++style) {
        styles->addAction(style_icon(style), style_name(style), this,
                          [=, this] { backend_.actions().set_style(runs, style); });
    }
    menu->popup(summary_view_->viewport()->mapToGlobal(place));
}

void ComparePage::compare_latest() {
    constexpr std::size_t most_runs = 30;
    const auto& all = backend_.runs();
    std::vector<RunId> ids;
    for (auto run = all.rbegin(); run != all.rend() && ids.size() < most_runs; ++run) {
        if (run->dataset_checksum == all.back().dataset_checksum) ids.push_back(run->id);
    }
    backend_.select_runs(ids.size() > 1 ? ids : ids_of(std::span(all).last(2)));
}

std::vector<std::string> ComparePage::compare_command() const {
    auto words = names_of(runs_in(shown_));
    words.insert(words.begin(), {"runs", "compare"});
    std::ranges::copy(grouping_flags(grouping()), std::back_inserter(words));
    return words;
}

void ComparePage::open_export_dialog() {
    const auto runs = runs_in(shown_);
    const bool is_pareto = tabs_->currentIndex() == 1;
    auto drawn = curves_->with_view(content());
    if (is_pareto) drawn.pareto = cost_axes()[cost_->currentIndex()].name;
    auto words = compare_command();
    words.emplace_back("--out");
    ExportSubject subject{"comparison", value_formats(backend_, runs),
                          command_ending_in_file(backend_, words),
                          plot_command_of(backend_, {ids_of(runs), grouping(), drawn})};
    for (const auto& [name, ending] :
         {std::pair("CSV", "csv"), {"Markdown", "md"}, {"LaTeX", "tex"}}) {
        const auto text = qt(summary_text(shown_, ending));
        subject.data_formats.push_back(
            {tr("%1: the summary").arg(name), ending, text,
             [this, text](const auto& file) { backend_.save_file(file, text.toUtf8()); }});
    }
    const std::array<PanelPlot*, 3> plots{curves_, pareto_, settings_};
    // No command draws the heat map.
    if (plots.at(tabs_->currentIndex()) == settings_)
        subject.plot_command = [](const FigureLook&, const std::filesystem::path&) {
            return std::string();
        };
    (new ExportDialog(backend_, subject, plots.at(tabs_->currentIndex()), window()))->open();
}

}  // namespace edgewise::ui
