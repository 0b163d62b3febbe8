#include "widgets/plots/plot_table.h"

#include <QDialog>
#include <QTableView>

#include "widgets/controls/controls.h"
#include "widgets/plots/series.h"

namespace edgewise::ui {

PlotTableModel::PlotTableModel(const QCustomPlot& plot, QObject* parent)
    : QAbstractTableModel(parent) {
    for (auto* source : plot.findChildren<QCPAbstractPlottable*>()) {
        if (!source->visible() || qobject_cast<QCPErrorBars*>(source) != nullptr) continue;
        // A series only grows, so it can be shared. Other points are copied, since their plot may
        // clear them.
        if (const auto* graph = dynamic_cast<const SeriesGraph*>(source)) {
            add_part(*source, source->name(), graph->data());
        } else if (const auto* map = qobject_cast<QCPColorMap*>(source)) {
            add_cells(*map);
        } else if (const auto* values = source->interface1D()) {
            const auto points = QSharedPointer<QCPGraphDataContainer>::create();
            for (int i = 0; i < values->dataCount(); ++i)
                points->add({values->dataMainKey(i), values->dataMainValue(i)});
            add_part(*source, source->name(), points);
        }
    }
}

void PlotTableModel::add_part(const QCPAbstractPlottable& source, const QString& name,
                              const QSharedPointer<QCPGraphDataContainer>& points) {
    if (points->isEmpty()) return;
    const auto names = source.keyAxis()->ticker().dynamicCast<QCPAxisTickerText>();
    const auto* map = qobject_cast<const QCPColorMap*>(&source);
    const auto quantity = map != nullptr && map->colorScale() != nullptr
                              ? map->colorScale()->label()
                              : source.valueAxis()->label();
    parts_.push_back(
        {rows_, name, quantity, points, names ? names->ticks() : QMap<double, QString>()});
    rows_ += points->size();
}

void PlotTableModel::add_cells(const QCPColorMap& map) {
    auto& cells = *map.data();
    for (int row = 0; row < cells.valueSize(); ++row) {
        const auto points = QSharedPointer<QCPGraphDataContainer>::create();
        for (int column = 0; column < cells.keySize(); ++column)
            points->add({double(column), cells.cell(column, row)});
        add_part(map, map.valueAxis()->label() + " " + QString::number(row), points);
    }
}

QVariant PlotTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Series"), tr("Quantity"), tr("Position"), tr("Value")}.value(section);
}

QVariant PlotTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) return {};
    const auto& part = *(std::ranges::upper_bound(parts_, index.row(), {}, &Part::first_row) - 1);
    const auto [key, value] = *part.points->at(index.row() - part.first_row);
    return QStringList{part.name, part.quantity,
                       part.key_names.value(key, QString::number(key, 'g', 10)),
                       QString::number(value, 'g', 7)}
        .value(index.column());
}

void show_plot_as_table(QCustomPlot& plot) {
    auto* dialog = new QDialog(plot.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(plot.accessibleName());
    auto* table =
        make_table_view("plot_table", plot.accessibleName(), new PlotTableModel(plot, dialog));
    table->setSortingEnabled(false);
    table->setSelectionMode(QAbstractItemView::ContiguousSelection);
    table->horizontalHeader()->setStretchLastSection(true);
    dialog->setLayout(row_of({table}));
    dialog->resize(lines(dialog, 36), lines(dialog, 28));
    dialog->show();
}

}  // namespace edgewise::ui
