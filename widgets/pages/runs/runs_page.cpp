#include "widgets/pages/runs/runs_page.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSplitter>

#include "widgets/controls/controls.h"
#include "widgets/pages/runs/run_view.h"
#include "widgets/support/remembered_layout.h"
#include "widgets/support/run_actions.h"
#include "widgets/tables/run_columns.h"
#include "widgets/tables/run_delegates.h"

namespace edgewise::ui {
namespace {

constexpr const char* columns_setting = "layout/run_columns";

std::vector<RunListModel::Column> columns_of_page(const Backend& backend) {
    auto columns = all_run_columns();
    columns.insert(columns.begin() + 2, settings_column(backend));
    return columns;
}

}  // namespace

RunsPage::RunsPage(Backend& backend)
    : backend_(backend),
      table_(new RunTable(backend, "runs", tr("Runs"),
                          new RunListModel([&backend](RunId id) { return backend.run(id); },
                                           columns_of_page(backend), nullptr))),
      filter_text_(new QLineEdit),
      filter_note_(paragraph()),
      view_(new RunView(backend)),
      chosen_columns_(QSettings().value(columns_setting).toMap()) {
    addWidget(make_empty_page(
        "runs",
        tr("There are no runs yet. Each model that you train appears here with its learning "
           "curves, whether you start it in the window, on the command line or in Python."),
        {make_button("new_experiment", tr("Set up an experiment"), this,
                     [this] { emit experiment_wanted({}); }),
         make_button("train_demo", tr("Train the demo"), this,
                     [this] { backend_.actions().train_demo(); })}));
    addWidget(make_content());
    set_up_table();
    connect(&backend, &Backend::runs_changed, this, &RunsPage::update_table);
    connect(&backend, &Backend::selection_changed, this, [this] {
        wanted_selection_ = backend_.selection();
        update_buttons();
    });
    // Queued, so that it runs after the window has selected its first run.
    connect(&backend, &Backend::workspace_opened, this, &RunsPage::deselect_hidden_runs,
            Qt::QueuedConnection);
    connect(filter_text_, &QLineEdit::textChanged, this, &RunsPage::take_filter);
    connect(view_, &RunView::experiment_wanted, this, &RunsPage::experiment_wanted);
    connect(view_, &RunView::search_wanted, this, &RunsPage::search_wanted);
}

QWidget* RunsPage::make_content() {
    const auto settings = [this] {
        return backend_.actions().settings_of(*backend_.selected_run());
    };
    auto* clone = make_button("clone", tr("Clone and edit"), this,
                              [=, this] { emit experiment_wanted(settings()); });
    set_shortcut(clone, QKeySequence("Ctrl+D"));
    auto* copy = make_copy_command_button(this, [=, this] {
        return command_in(backend_.workspace_root(), train_command(settings()));
    });
    auto* remove = make_button("delete", tr("Delete"), this, [this] { delete_selected(); });
    set_shortcut(remove, QKeySequence::Delete);
    filter_text_->setObjectName("filter");
    filter_text_->setAccessibleName(tr("Filter"));
    filter_text_->setPlaceholderText(tr("Filter: %1").arg("sampler=neighbor val>0.7"));
    filter_text_->setToolTip(
        plain_tip(tr("Words to look for, or terms with =, !=, < and >. They take any "
                     "setting's key, and val, test, loss, time, memory, state or tag.")));
    filter_text_->setClearButtonEnabled(true);
    remember(filter_text_);
    filter_note_->setObjectName("filter_note");

    auto* compare =
        make_button("compare", tr("Compare"), this, [this] { emit comparison_wanted(); });
    auto* results = as_primary(
        make_button("show_results", tr("Results"), this, [this] { emit results_wanted(); }));
    connect(table_->view(), &QTableView::activated, results, &QPushButton::click);
    offer_in_context_menu(
        table_->view(),
        {results, compare, clone, copy, view_->findChild<QPushButton*>("export"),
         view_->findChild<QPushButton*>("stop"), view_->findChild<QPushButton*>("resume"), remove});
    auto* top = row_of({heading(tr("Runs")), filter_text_, remove, copy, clone, compare, results});
    top->insertSpacing(1, lines(this, 0.5));
    auto* splitter = make_splitter("runs_rows", Qt::Vertical, {{table_->view(), 13}, {view_, 27}});
    splitter->setStretchFactor(0, 1);
    splitter->setStretchFactor(1, 1);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(top);
    layout->addWidget(filter_note_);
    layout->addWidget(splitter, 1);
    return content;
}

void RunsPage::set_up_table() {
    auto* view = table_->view();
    view->sortByColumn(0, Qt::DescendingOrder);
    view->setItemDelegateForColumn(table_->model().column_of("loss"),
                                   new RunPictureDelegate(draw_sparkline, view));
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    remember(view);
    view->horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view->horizontalHeader(), &QWidget::customContextMenuRequested, this,
            &RunsPage::offer_columns);
    hide_constant_columns();
}

void RunsPage::focus_filter() {
    filter_text_->setFocus();
    filter_text_->selectAll();
}

void RunsPage::take_filter() {
    try {
        filter_ = RunFilter(filter_text_->text().toStdString());
        filter_problem_.clear();
    } catch (const InputError& error) {
        // While a term is being typed, the last filter that made sense stays.
        filter_problem_ = "✕  " + message_text(describe(error));
    }
    update_table();
    deselect_hidden_runs();
}

/// Otherwise tagging and comparing would reach runs that cannot be seen.
void RunsPage::deselect_hidden_runs() {
    const auto wanted = wanted_selection_;
    std::vector<RunId> shown;
    std::ranges::copy_if(table_->model().ids(), std::back_inserter(shown),
                         [&](RunId id) { return std::ranges::binary_search(wanted, id); });
    if (shown.empty() && table_->model().rowCount() > 0) shown = {table_->model().ids().front()};
    const auto* followed = backend_.selected_run();
    backend_.select_runs(shown, followed != nullptr ? followed->id : 0);
    wanted_selection_ = wanted;
}

void RunsPage::update_table() {
    std::vector<RunId> shown;
    for (const auto& run : backend_.runs()) {
        if (filter_.matches(run)) shown.push_back(run.id);
    }
    const auto hidden = backend_.runs().size() - shown.size();
    const auto count =
        tr("The filter shows %1 of %2 runs.").arg(shown.size()).arg(backend_.runs().size());
    filter_note_->setText(filter_problem_.isEmpty() ? count : filter_problem_);
    filter_note_->setVisible(hidden > 0 || !filter_problem_.isEmpty());
    if (table_->show_runs(std::move(shown))) hide_constant_columns();
    const bool has_tags = std::ranges::any_of(
        backend_.runs(), [](auto& run) { return !run.annotations.tags.empty(); });
    table_->view()->setColumnHidden(table_->model().column_of("tags"),
                                    !chosen_columns_.value("tags", has_tags).toBool());
    setCurrentIndex(backend_.runs().empty() ? 0 : 1);
    update_buttons();
}

void RunsPage::update_buttons() {
    const auto selected = table_->selected();
    for (const char* name : {"clone", "copy_command"})
        findChild<QPushButton*>(name)->setEnabled(backend_.selected_run() != nullptr);
    const auto* run = backend_.selected_run();
    findChild<QPushButton*>("show_results")
        ->setEnabled(run != nullptr && (run->best.epoch > 0 || run->state == RunState::Finished));
    findChild<QPushButton*>("delete")->setEnabled(
        !selected.empty() && std::ranges::none_of(selected, &RunRecord::is_active));
}

void RunsPage::hide_constant_columns() {
    const auto& model = table_->model();
    std::vector<const RunRecord*> runs;
    runs.reserve(model.ids().size());
    for (int row = 0; row < model.rowCount(); ++row) runs.push_back(model.run_at(row));
    for (int column = 0; const auto& [key, title, cell] : model.columns()) {
        const auto* entry = find_parameter(key.toStdString());
        const bool is_telling = entry == nullptr || varies(*entry, runs);
        if (key != "tags")
            table_->view()->setColumnHidden(column,
                                            !chosen_columns_.value(key, is_telling).toBool());
        ++column;
    }
}

void RunsPage::offer_columns(QPoint place) {
    const auto choose = [this](const QVariantMap& columns) {
        QSettings().setValue(columns_setting, chosen_columns_ = columns);
        hide_constant_columns();
        update_table();
    };
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Show the settings that differ"), this, [=] { choose({}); });
    menu->addSeparator();
    std::map<std::string, QMenu*> groups{{"", menu}};
    const auto& columns = table_->model().columns();
    for (int column = 1; column < std::ssize(columns); ++column) {
        const auto* entry = find_parameter(columns[column].key.toStdString());
        auto*& group = groups[entry != nullptr ? entry->group : ""];
        if (group == nullptr) group = menu->addMenu(qt(entry->group));
        auto* action = group->addAction(columns[column].title, this,
                                        [=, this, key = columns[column].key](bool shown) {
                                            auto chosen = chosen_columns_;
                                            chosen[key] = shown;
                                            choose(chosen);
                                        });
        action->setCheckable(true);
        action->setChecked(!table_->view()->isColumnHidden(column));
    }
    menu->popup(table_->view()->horizontalHeader()->mapToGlobal(place));
}

void RunsPage::delete_selected() {
    backend_.actions().delete_runs(
        runs_where(table_->selected(), [](const RunRecord&) { return true; }));
}

}  // namespace edgewise::ui
