#include "widgets/pages/datasets/dataset_view.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>

#include "core/data/exploration/graph_structure.h"
#include "core/data/exploration/node_list.h"
#include "core/data/store/dataset_summary.h"
#include "widgets/controls/controls.h"
#include "widgets/pages/datasets/dataset_plots.h"
#include "widgets/pages/datasets/graph_tab.h"
#include "widgets/plots/chart_plot.h"
#include "widgets/support/theme_style.h"
#include "widgets/tables/long_table.h"
#include "widgets/tables/sorted_table.h"

namespace edgewise::ui {
namespace {

enum DatasetTabIndex : std::uint8_t { FactsIndex, GraphIndex, NodesIndex, ColumnsIndex };

}  // namespace

DatasetView::DatasetView(Backend& backend)
    : backend_(backend),
      task_(backend),
      facts_(new FactList(tr("Statistics of the dataset"))),
      notes_(paragraph()),
      plots_(new DatasetPlots),
      graph_(new GraphTab(backend)),
      nodes_(new LongTable(backend, "nodes", tr("Nodes"), tr("Search IDs, names and labels"))),
      columns_(new SortedTable("columns", tr("Columns"))),
      columns_note_(new ElidingLabel("columns_note")),
      distribution_(new ChartRow("distribution")) {
    setObjectName("dataset_tabs");
    addTab(make_overview(), tr("Overview"));
    addTab(graph_, tr("Graph"));
    addTab(nodes_, tr("Nodes"));
    addTab(make_columns_tab(), tr("Columns"));
    nodes_->controls()->addWidget(plain_label(tr("Double-click a node to draw it.")));

    connect(this, &QTabWidget::currentChanged, this, &DatasetView::fill_current_tab);
    connect(&task_, &LatestTask::failed, this, [this](const QString& problem) {
        if (problem != qt(Cancelled().message())) emit backend_.failed(problem);
    });
    connect(nodes_, &LongTable::activated, this, [this](NodeId node) {
        filled_.insert(GraphIndex);
        graph_->show_node(explorer_, node);
        setCurrentIndex(GraphIndex);
    });
    connect(columns_, &SortedTable::chosen, this, [this](int row) {
        distribution_->show_charts({profiles_->columns.at(row).distribution});
    });
}

QWidget* DatasetView::make_overview() {
    notes_->setObjectName("import_notes");
    auto* notes = new QScrollArea;
    notes->setFrameShape(QFrame::NoFrame);
    notes->setWidgetResizable(true);
    notes->setWidget(notes_);
    notes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* overview = new QWidget;
    auto* grid = new QGridLayout(overview);
    grid->setContentsMargins(0, space::usual, 0, 0);
    grid->addWidget(notes, 0, 0, 1, 2);
    grid->addWidget(facts_, 1, 0);
    grid->addWidget(plots_, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    return overview;
}

QWidget* DatasetView::make_columns_tab() {
    columns_->view()->horizontalHeader()->setStretchLastSection(true);
    return stack_of(row_of({columns_note_}),
                    make_splitter("columns_split", Qt::Horizontal,
                                  {{columns_->view(), 42}, {distribution_, 32}}));
}

void DatasetView::show_dataset(const DatasetInfo& info) {
    const auto folder = Workspace::datasets_in(backend_.workspace_root()).folder(info.name);
    if (folder == folder_ && info == info_) return;
    info_ = info;
    folder_ = folder;
    explorer_.reset();
    filled_.clear();
    graph_->clear();
    nodes_->show_source({});
    columns_->show_table(TextTable(1));
    distribution_->show_charts({});

    QStringList notes;
    for (const auto& note : info.notes) {
        if (may_affect_results(note)) notes << "⚠  " + message_text(note);
    }
    notes_->setText(notes.join('\n'));
    auto* scroller = notes_->parentWidget()->parentWidget();
    scroller->setFixedHeight(lines(this, 1.1) * int(std::min<qsizetype>(notes.size(), 5)) +
                             space::page + space::tight);
    scroller->setVisible(!notes.isEmpty());
    show_facts({});
    plots_->show_dataset(info);
    for (const int index : {GraphIndex, ColumnsIndex})
        set_tab_visible(*this, index, !info.is_point_cloud());
    fill_current_tab();
}

void DatasetView::show_facts(const std::vector<std::pair<std::string, std::string>>& measured) {
    auto facts = summary_rows(info_);
    // Before the size and the checksum.
    facts.insert(facts.end() - 2, measured.begin(), measured.end());
    for (const auto& note : info_.notes) {
        if (!may_affect_results(note)) facts.emplace_back(edgewise::tr("Note"), note);
    }
    facts_->show_facts(facts);
}

void DatasetView::showEvent(QShowEvent* event) {
    QTabWidget::showEvent(event);
    fill_current_tab();
}

void DatasetView::hideEvent(QHideEvent* event) {
    QTabWidget::hideEvent(event);
    stop_filling();
}

void DatasetView::stop_filling() {
    task_.cancel();
    if (const auto index = std::exchange(filling_, std::nullopt)) filled_.erase(*index);
}

void DatasetView::fill_current_tab() {
    stop_filling();
    const int index = currentIndex();
    if (!isVisible() || folder_.empty() || !filled_.insert(index).second) return;
    if (index == FactsIndex) measure_structure();
    if (index == GraphIndex) with_explorer([this] { graph_->show_overview(explorer_); });
    if (index == NodesIndex) with_explorer([this] { list_nodes(); });
    if (index == ColumnsIndex) list_columns();
}

void DatasetView::fill_with(const auto& work, const auto& done) {
    filling_ = currentIndex();
    task_.start([work, folder = folder_](
                    const Workspace&, const Progress& progress) { return work(folder, progress); },
                [this, done](const auto& result) {
                    filling_.reset();
                    done(result);
                });
}

void DatasetView::measure_structure() {
    fill_with(
        [](const auto& folder, const Progress& progress) {
            return structure_of(Dataset(folder), progress);
        },
        [this](const GraphStructure& structure) { show_facts(summary_rows(structure, info_)); });
}

void DatasetView::with_explorer(const std::function<void()>& then) {
    fill_with(
        [opened = explorer_](const auto& folder, const Progress&) {
            return opened ? opened : std::make_shared<const GraphExplorer>(folder);
        },
        [this, then](const Shared<GraphExplorer>& explorer) {
            explorer_ = explorer;
            then();
        });
}

void DatasetView::list_nodes() {
    const auto list = std::make_shared<const NodeList>(explorer_);
    nodes_->show_source(
        {list->headings(),
         [list](NodeId node, std::size_t column) { return list->cell(node, column); },
         [list](const LongTable::Query& query, const Progress& progress) {
             return list->find(query.text, query.order, query.is_descending, progress);
         }});
}

void DatasetView::list_columns() {
    columns_note_->setText(tr("Reading the columns…"));
    fill_with(
        [](const auto& folder, const Progress& progress) {
            return share(profile_columns(Dataset(folder), progress));
        },
        [this](const Shared<ColumnProfiles>& profiles) {
            profiles_ = profiles;
            columns_note_->setText(
                profiles->columns.empty()
                    ? tr("The nodes have no features.")
                    : tr("The encoding is how a model reads the column by default.") + " " +
                          qt(profiles->note));
            columns_->show_table(profiles->table());
            columns_->view()->selectRow(0);
        });
}

}  // namespace edgewise::ui
