#include "widgets/pages/partitions/partitions_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <QTableView>

#include "core/experiment/settings/distribution.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/pages/partitions/partition_plots.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

PartitionsPage::PartitionsPage(Backend& backend)
    : backend_(backend),
      dataset_(new QComboBox),
      parts_(new QSpinBox),
      balance_training_(make_check_box("balance_training", tr("Balance training nodes"), true)),
      balance_edges_(make_check_box("balance_edges", tr("Balance edges"), false)),
      compare_(make_button("compare_partitioners", tr("Compare"), this, [this] { compare(); })),
      model_(new PartitionersModel(this)),
      table_(make_table_view("partitioners", tr("Partitioners"), sortable(model_))),
      caption_(paragraph()),
      plots_(new PartitionPlots),
      lower_(new QStackedWidget) {
    addWidget(make_empty_page(
        "partitions", tr("Partitioning needs a graph."),
        {make_button("import", tr("Import a dataset…"), this, [this] { emit import_wanted(); })}));
    addWidget(make_content());
    connect(&backend, &Backend::datasets_changed, this, &PartitionsPage::update_datasets);
    connect(dataset_, &QComboBox::currentTextChanged, this, &PartitionsPage::update_form);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PartitionsPage::show_selected);
}

QWidget* PartitionsPage::make_content() {
    lower_->addWidget(make_empty_page(
        "partitions",
        tr("Compare the partitioners to see how many edges each cuts, and how even its parts are."),
        {}));
    lower_->addWidget(make_results());
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(make_form());
    layout->addWidget(lower_, 1);
    return content;
}

QLayout* PartitionsPage::make_form() {
    const auto label_for = [](QWidget* editor, const QString& name, const QString& text) {
        editor->setObjectName(name);
        editor->setAccessibleName(text);
        auto* label = plain_label(text);
        label->setBuddy(editor);
        return label;
    };
    as_primary(compare_);
    dataset_->setMinimumWidth(lines(this, 12));
    parts_->setRange(2, PartitionQuality::most_parts_in_matrix);
    parts_->setValue(4);
    auto* methods = new QHBoxLayout;
    for (const auto& entry : partitioner_catalogue()) {
        methods->addWidget(methods_.emplace_back(
            make_check_box(qt("method_" + entry.name), qt(entry.title), true)));
        connect(methods_.back(), &QCheckBox::toggled, this, &PartitionsPage::update_form);
    }
    methods->addStretch();

    auto* form = new QVBoxLayout;
    form->addLayout(row_of({heading(tr("Partitions")), nullptr, compare_}));
    form->addLayout(row_of({label_for(dataset_, "partition_dataset", tr("Dataset")), dataset_,
                            label_for(parts_, "parts", tr("Parts")), parts_, balance_training_,
                            balance_edges_, nullptr}));
    form->addLayout(methods);
    return form;
}

QWidget* PartitionsPage::make_results() {
    auto* use = make_button("use_partitioner", tr("Use in experiment"), this, [this] {
        auto settings = settings_for(compared_);
        settings["dataset"] = compared_dataset_;
        emit experiment_wanted(settings);
    });
    auto* copy = make_copy_command_button(this, [this] {
        return command_in(
            backend_.workspace_root(),
            partition_command(compared_dataset_, compared_, compared_dataset_ + "-parts"));
    });
    table_->setFixedHeight(
        table_->horizontalHeader()->sizeHint().height() + 2 * table_->frameWidth() +
        int(partitioner_catalogue().size()) * table_->verticalHeader()->defaultSectionSize());
    auto* actions = row_of({make_button("write_partitions", tr("Write directory…"), this,
                                        [this] { write_selected(); }),
                            copy, use});
    actions->insertWidget(0, caption_, 1);
    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->setContentsMargins({});
    layout->addWidget(table_);
    layout->addLayout(actions);
    layout->addWidget(plots_, 1);
    return results;
}

void PartitionsPage::update_datasets() {
    const auto chosen = dataset_->currentText();
    dataset_->clear();
    for (const auto& info : backend_.datasets()) {
        if (!info.is_point_cloud()) dataset_->addItem(qt(info.name));
    }
    dataset_->setCurrentIndex(std::max(dataset_->findText(chosen), 0));
    setCurrentIndex(dataset_->count() == 0 ? 0 : 1);
    if (backend_.dataset(compared_dataset_) == nullptr) lower_->setCurrentIndex(0);
}

void PartitionsPage::update_form() {
    const auto* info = backend_.dataset(dataset_->currentText().toStdString());
    balance_training_->setEnabled(info != nullptr && info->has_node_labels());
    compare_->setEnabled(info != nullptr && !is_comparing_ &&
                         std::ranges::any_of(methods_, &QCheckBox::isChecked));
}

void PartitionsPage::compare() {
    compared_dataset_ = dataset_->currentText().toStdString();
    compared_ = {
        .parts = parts_->value(),
        .balance_training = balance_training_->isEnabled() && balance_training_->isChecked(),
        .balance_edges = balance_edges_->isChecked()};
    std::vector<PartitionRequest> requests;
    for (std::size_t at = 0; at < methods_.size(); ++at) {
        if (methods_[at]->isChecked())
            requests.emplace_back(compared_).method = partitioner_catalogue()[at].name;
    }
    results_.clear();
    model_->update(results_);
    const auto set_comparing = [page = QPointer(this)](bool comparing) {
        if (!page) return;
        page->is_comparing_ = comparing;
        page->update_form();
    };
    set_comparing(true);
    backend_.measure_partitionings(
        compared_dataset_, requests,
        [page = QPointer(this)](const PartitionQuality& quality) {
            if (page) page->add_result(quality);
        },
        [=] { set_comparing(false); });
}

void PartitionsPage::add_result(const PartitionQuality& quality) {
    results_.push_back(quality);
    std::ranges::sort(results_, {}, &PartitionQuality::method);
    model_->update(results_);
    if (!table_->selectionModel()->hasSelection()) table_->selectRow(0);
}

void PartitionsPage::show_selected() {
    const auto* quality = model_->selected_in(*table_->selectionModel());
    if (quality == nullptr) {
        if (results_.empty()) lower_->setCurrentIndex(0);
        return;
    }
    compared_.method = quality->method;
    auto caption = tr("%1 in %2 parts: %3.")
                       .arg(qt(compared_dataset_), QString::number(compared_.parts),
                            qt(partitioner_entry(quality->method).title));
    for (const auto& warning : quality->warnings) caption += "  ⚠ " + qt(warning);
    caption_->setText(caption);
    plots_->show_quality(*quality);
    lower_->setCurrentIndex(1);
}

void PartitionsPage::write_selected() {
    const auto folder = QFileDialog::getSaveFileName(this, tr("Name the partition directory"),
                                                     qt(compared_dataset_ + "-parts"));
    if (!folder.isEmpty())
        backend_.write_partitions(compared_dataset_, compared_, folder.toStdString());
}

}  // namespace edgewise::ui
