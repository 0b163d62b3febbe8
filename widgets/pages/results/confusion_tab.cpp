#include "widgets/pages/results/confusion_tab.h"

#include <QHeaderView>
#include <QLabel>

#include "widgets/support/colors.h"

namespace edgewise::ui {

ConfusionTab::ConfusionTab(Backend& backend)
    : ResultTab(backend),
      caption_(new ElidingLabel("confusion_caption")),
      table_(new QTableWidget) {
    table_->setObjectName("confusion");
    table_->setAccessibleName(tr("Confusion matrix"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    for (auto* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setMinimumSectionSize(lines(this, 1.1));
        header->setTextElideMode(Qt::ElideRight);
    }
    fill_with(stack_of(row_of({caption_}), table_));
    connect(table_, &QTableWidget::itemSelectionChanged, this, &ConfusionTab::choose_cell);
}

QTableWidgetItem* ConfusionTab::make_cell(std::size_t truth, std::size_t prediction) const {
    const auto& row = matrix_.counts[truth];
    const auto count = row[prediction];
    const double share =
        double(count) / double(std::max<std::int64_t>(std::reduce(row.begin(), row.end()), 1));
    auto* cell = new QTableWidgetItem(count == 0 ? QString() : qt(grouped(count)));
    cell->setTextAlignment(Qt::AlignCenter);
    // Rows that share the last cell may be right or wrong.
    auto color = truth == prediction ? colors::sky : colors::vermilion;
    if (truth == prediction && std::ranges::count(matrix_.places, truth) > 1) color = Qt::gray;
    if (count > 0) cell->setBackground(colors::faded(color, 0.08 + 0.55 * std::sqrt(share)));
    cell->setToolTip(plain_tip(
        tr("Truly %1, predicted %2").arg(qt(matrix_.names[truth]), qt(matrix_.names[prediction])) +
        "\n" + tr("%1% of the row").arg(100 * share, 0, 'f', 1)));
    return cell;
}

void ConfusionTab::refresh(bool /*is_new_run*/) {
    const auto& part = *subject().part;
    const auto listed = classes_to_show(outcomes(), part.rows);
    table_->clear();
    matrix_ = confusion_matrix(outcomes(), part.rows, listed);
    const int size = int(matrix_.names.size());
    table_->setRowCount(size);
    table_->setColumnCount(size);
    QStringList names;
    for (const auto& name : matrix_.names) names << " " + qt(abridged(name, 20)) + " ";
    table_->setVerticalHeaderLabels(names);
    table_->setHorizontalHeaderLabels(names);
    for (int truth = 0; truth < size; ++truth) {
        for (int prediction = 0; prediction < size; ++prediction)
            table_->setItem(truth, prediction, make_cell(truth, prediction));
    }
    auto caption =
        tr("Rows are the true classes, and columns the predicted ones. Click a cell to list its "
           "cases.");
    if (matrix_.names.size() > listed.size())
        caption += " " + tr("These %1 classes are mixed up most.").arg(listed.size());
    caption_->setText(caption);
}

void ConfusionTab::choose_cell() {
    const auto selected = table_->selectedItems();
    if (selected.isEmpty()) return;
    const std::pair<std::size_t, std::size_t> cell(selected[0]->row(), selected[0]->column());
    Rows rows;
    std::ranges::copy_if(subject().part->rows, std::back_inserter(rows), [&](NodeId row) {
        return cell == std::pair(matrix_.places[outcomes().true_class(row)],
                                 matrix_.places[outcomes().verdict(row).predicted]);
    });
    emit rows_chosen(share(std::move(rows)),
                     tr("Truly %1, predicted %2")
                         .arg(qt(matrix_.names[cell.first]), qt(matrix_.names[cell.second])));
}

}  // namespace edgewise::ui
