#include "widgets/pages/runs_page.h"

#include <QLabel>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTableView>

#include "core/experiment/parameter.h"
#include "core/experiment/resolve.h"
#include "core/workspace/summaries.h"
#include "widgets/controls.h"
#include "widgets/pages/run_view.h"
#include "widgets/text.h"

namespace edgewise::ui {

RunsPage::RunsPage(Backend& backend)
    : backend_(backend),
      model_(new RunsModel(this)),
      sorted_(sortable(model_)),
      table_(make_table_view("runs", tr("Runs"), sorted_)) {
    addWidget(make_empty_page(tr("There are no runs yet."),
                              {make_button("new_experiment", tr("Set up an experiment"), this,
                                           [this] { emit experiment_wanted({}); }),
                               make_button("train_demo", tr("Train the demo"), this,
                                           [this] { backend_.train_demo(); })}));
    addWidget(make_content());
    table_->sortByColumn(0, Qt::DescendingOrder);
    connect(&backend, &Backend::runs_changed, this, &RunsPage::update_table);
    connect(&backend, &Backend::selection_changed, this, &RunsPage::show_selection);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RunsPage::take_selection);
}

QWidget* RunsPage::make_content() {
    auto* clone = make_button("clone", tr("Clone and edit"), this,
                              [this] { emit experiment_wanted(selected_settings()); });
    clone->setShortcut(QKeySequence("Ctrl+D"));
    auto* copy = make_copy_command_button(this, [this] {
        return command_in(backend_.workspace_root(), train_command(selected_settings()));
    });

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(table_);
    splitter->addWidget(new RunView(backend_));
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({lines(this, 6.5), lines(this, 25)});

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(row_of({heading(tr("Runs")), nullptr, copy, clone}));
    layout->addWidget(splitter, 1);
    return content;
}

void RunsPage::update_table() {
    {
        const QScopedValueRollback guard(updating_, true);
        model_->update(backend_.runs());
    }
    setCurrentIndex(backend_.runs().empty() ? 0 : 1);
    show_selection();
}

void RunsPage::show_selection() {
    const QScopedValueRollback guard(updating_, true);
    const auto* run = backend_.selected_run();
    for (const char* name : {"clone", "copy_command"})
        findChild<QPushButton*>(name)->setEnabled(run != nullptr);
    const int row = run != nullptr ? model_->row_of_key(run->id) : -1;
    const auto index = sorted_->mapFromSource(model_->index(row, 0));
    if (!index.isValid()) {
        table_->clearSelection();
    } else if (!table_->selectionModel()->isSelected(index)) {
        table_->setCurrentIndex(index);
    }
}

void RunsPage::take_selection() {
    const auto rows = table_->selectionModel()->selectedRows();
    if (!updating_ && !rows.isEmpty())
        backend_.select_run(model_->record(sorted_->mapToSource(rows[0]).row()).id);
}

Settings RunsPage::selected_settings() const {
    const auto* run = backend_.selected_run();
    if (run == nullptr) return {};
    const auto settled = backend_.settled_tunings(run->dataset_checksum, run->config.model);
    return settings_to_repeat(config_to_repeat(*run, settled),
                              backend_.dataset(run->config.dataset));
}

}  // namespace edgewise::ui
