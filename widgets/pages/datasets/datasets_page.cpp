#include "widgets/pages/datasets/datasets_page.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTableView>

#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/pages/datasets/dataset_view.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

DatasetsPage::DatasetsPage(Backend& backend)
    : backend_(backend),
      model_(new DatasetsModel(this)),
      sorted_(sortable(model_)),
      table_(make_table_view("datasets", tr("Datasets"), sorted_)),
      view_(new DatasetView(backend)) {
    addWidget(make_empty_page("datasets",
                              tr("There are no datasets yet. Drop files here, import them, "
                                 "download a standard set, or generate a graph."),
                              {make_import_button(), make_fetch_button(), make_generate_button()}));
    addWidget(make_content());
    connect(&backend, &Backend::datasets_changed, this, &DatasetsPage::update_table);
    connect(&backend, &Backend::dataset_added, this, [this](const QString& name) {
        awaited_ = name.toStdString();
        update_table();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &DatasetsPage::show_selected);
}

QPushButton* DatasetsPage::make_import_button() {
    return make_button("import", tr("Import…"), this, [this] { emit import_wanted(); });
}

QPushButton* DatasetsPage::make_menu_button(const QString& name, const QString& text,
                                            const std::vector<Offer>& offers) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    auto* menu = new QMenu(button);
    for (const auto& offer : offers) menu->addAction(offer.title, this, offer.perform);
    menu->addSeparator();
    auto* commands = menu->addMenu(tr("Copy as command"));
    for (const auto& offer : offers) {
        commands->addAction(offer.title, this, [this, words = offer.command] {
            QGuiApplication::clipboard()->setText(
                qt(command_in(backend_.workspace_root(), words())));
        });
    }
    button->setMenu(menu);
    return button;
}

QPushButton* DatasetsPage::make_fetch_button() {
    std::vector<Offer> offers;
    for (const auto& set : standard_sets()) {
        const auto title =
            tr("%1: about %2").arg(qt(set.name), qt(readable_bytes(set.download_bytes)));
        offers.push_back({title, [this, &set] { backend_.fetch_dataset(set); },
                          [&set] { return Words{"edgewise", "data", "fetch", set.name}; }});
    }
    return make_menu_button("fetch", tr("Download"), offers);
}

DatasetsPage::Offer DatasetsPage::renumbering() {
    return {tr("A copy of the selected graph, renumbered to train faster"),
            [this] { backend_.renumber_dataset(selected_name()); },
            [this] { return Words{"edgewise", "data", "renumber", selected_name()}; }};
}

QPushButton* DatasetsPage::make_generate_button(std::vector<Offer> offers) {
    for (const auto& shape : graph_shapes()) {
        const auto title =
            tr("%1: %2 nodes, %3 edges")
                .arg(qt(shape.name), qt(grouped(shape.nodes)), qt(grouped(shape.edges)));
        offers.push_back({title, [this, &shape] { backend_.generate_dataset(shape); },
                          [&shape] { return Words{"edgewise", "data", "generate", shape.name}; }});
    }
    const ShapeSet set;
    offers.push_back({tr("shapes: %1 point clouds of %2 points")
                          .arg(qt(grouped(set.shapes)), qt(grouped(set.points))),
                      [this, set] { backend_.generate_dataset(set); },
                      [] { return Words{"edgewise", "data", "generate", "shapes"}; }});
    return make_menu_button("generate", tr("Generate"), offers);
}

QPushButton* DatasetsPage::make_export_menu_button() {
    const auto item = [this](const QString& title, const std::string& ending) {
        return Offer{title + "…", [=, this] { export_selected(title, ending); },
                     [=, this] {
                         return Words{"edgewise", "data", "export", selected_name(),
                                      selected_name() + ending};
                     }};
    };
    return make_menu_button(
        "export_dataset", tr("Export"),
        {item(tr("Export with PyG's keys"), ".npz"), item(tr("Export as GraphML"), ".graphml"),
         item(tr("Export as GEXF"), ".gexf"), item(tr("Export as Parquet tables"), ".parquet")});
}

QWidget* DatasetsPage::make_content() {
    auto* train = make_button("use_dataset", tr("Train on it…"), this,
                              [this] { emit experiment_wanted({{"dataset", selected_name()}}); });
    table_->horizontalHeader()->setStretchLastSection(true);
    connect(table_, &QTableView::activated, train, &QPushButton::click);

    auto* splitter = make_splitter("datasets_rows", Qt::Vertical, {{table_, 8}, {view_, 34}});
    splitter->setStretchFactor(1, 1);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(
        row_of({heading(tr("Datasets")), nullptr, make_import_button(), make_fetch_button(),
                make_generate_button({renumbering()}), make_export_menu_button(),
                make_button("remove_dataset", tr("Remove…"), this, [this] { remove_selected(); }),
                as_primary(train)}));
    layout->addWidget(splitter, 1);
    return content;
}

std::string DatasetsPage::selected_name() const {
    const auto* info = model_->selected_in(*table_->selectionModel());
    return info != nullptr ? info->name : "";
}

void DatasetsPage::update_table() {
    model_->update(backend_.datasets());
    setCurrentIndex(backend_.datasets().empty() ? 0 : 1);
    if (const int row = model_->row_of_key(awaited_); row >= 0) {
        awaited_.clear();
        table_->selectRow(sorted_->mapFromSource(model_->index(row, 0)).row());
    } else if (selected_name().empty()) {
        table_->selectRow(0);
    }
    show_selected();
}

void DatasetsPage::show_selected() {
    const auto* info = backend_.dataset(selected_name());
    for (const char* name : {"use_dataset", "export_dataset", "remove_dataset"})
        findChild<QPushButton*>(name)->setEnabled(info != nullptr);
    if (info != nullptr) view_->show_dataset(*info);
}

void DatasetsPage::export_selected(const QString& title, const std::string& ending) {
    const auto name = selected_name();
    const auto file =
        QFileDialog::getSaveFileName(this, title, qt(name + ending), qt("*" + ending));
    if (!file.isEmpty()) backend_.export_dataset(name, file.toStdString());
}

void DatasetsPage::remove_selected() {
    const auto name = selected_name();
    if (confirm_removal(
            this, tr("Remove a dataset"),
            tr("Remove %1 from the workspace? Its source files stay, and so do its runs.")
                .arg(qt(name))))
        backend_.remove_dataset(name);
}

}  // namespace edgewise::ui
