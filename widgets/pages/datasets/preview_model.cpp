#include "widgets/pages/datasets/preview_model.h"

#include <QGuiApplication>
#include <QPalette>

#include "core/data/formats/table.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

void PreviewModel::show_table(const TablePreview& table) {
    if (table.file == table_.file && table.section == table_.section && table.kind == table_.kind &&
        table.headings == table_.headings && table.rows == table_.rows) {
        table_ = table;
        announce_roles();
        return;
    }
    beginResetModel();
    table_ = table;
    endResetModel();
}

void PreviewModel::announce_roles() {
    if (columnCount() > 0) emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int PreviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || table_.headings.empty() ? 0
                                                       : static_cast<int>(table_.rows.size()) + 1;
}

int PreviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.headings.size());
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const auto column_role = table_.roles[index.column()];
    if (index.row() == 0) {
        if (role == Qt::EditRole) return static_cast<int>(column_role);
        return role == Qt::DisplayRole ? qt(name_of(column_role).title) : QVariant();
    }
    if (role == Qt::ForegroundRole && column_role == ColumnRole::Ignored)
        return QGuiApplication::palette().brush(QPalette::PlaceholderText);
    return role == Qt::DisplayRole ? qt(table_.rows[index.row() - 1][index.column()]) : QVariant();
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || section < 0) return {};
    if (orientation == Qt::Vertical) return section == 0 ? tr("Role") : QString::number(section);
    return section < columnCount() ? qt(shown_cell(table_.headings[section])) : QVariant();
}

Qt::ItemFlags PreviewModel::flags(const QModelIndex& index) const {
    const auto usual = QAbstractTableModel::flags(index);
    return index.row() == 0 ? usual | Qt::ItemIsEditable : usual;
}

bool PreviewModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.row() != 0 || role != Qt::EditRole) return false;
    const auto chosen = static_cast<ColumnRole>(value.toInt());
    if (std::exchange(table_.roles[index.column()], chosen) == chosen) return true;
    announce_roles();
    emit role_chosen({table_.selector(index.column()), chosen});
    return true;
}

}  // namespace edgewise::ui
