#pragma once

#include <QAbstractProxyModel>
#include <QAbstractTableModel>
#include <QItemSelectionModel>
#include <algorithm>
#include <functional>
#include <vector>

#include "widgets/tables/cell.h"

namespace edgewise::ui {

/// The role that holds a cell's value for sorting.
inline constexpr int sort_role = Qt::UserRole;

/// A table with a row for each record. Updates change only the rows that differ, so views keep
/// their selection while values move.
template <typename Record, auto Key>
class RecordTableModel : public QAbstractTableModel {
public:
    struct Column {
        QString title;
        std::function<Cell(const Record&)> cell;
    };

    RecordTableModel(std::vector<Column> columns, QObject* parent)
        : QAbstractTableModel(parent), columns_(std::move(columns)) {}

    /// Null if nothing is selected. The selection may belong to this model or to a proxy that sorts
    /// it.
    const Record* selected_in(const QItemSelectionModel& selection) const {
        const auto rows = selection.selectedRows();
        if (rows.isEmpty()) return nullptr;
        const auto* proxy = qobject_cast<const QAbstractProxyModel*>(selection.model());
        return &records_.at((proxy != nullptr ? proxy->mapToSource(rows[0]) : rows[0]).row());
    }

    /// -1 if there is no such record.
    int row_of_key(const auto& key) const {
        const auto found = std::ranges::find(records_, key, Key);
        return found == records_.end() ? -1 : static_cast<int>(found - records_.begin());
    }

    /// `records` must be sorted by their key.
    void update(const std::vector<Record>& records) {
        for (int row = rowCount() - 1; row >= 0; --row) {
            if (std::ranges::binary_search(records, records_[row].*Key, {}, Key)) continue;
            beginRemoveRows({}, row, row);
            records_.erase(records_.begin() + row);
            endRemoveRows();
        }
        for (int row = 0; row < std::ssize(records); ++row) {
            if (row == rowCount() || records_[row].*Key != records[row].*Key) {
                const int last = row == rowCount() ? static_cast<int>(records.size()) - 1 : row;
                beginInsertRows({}, row, last);
                records_.insert(records_.begin() + row, records.begin() + row,
                                records.begin() + last + 1);
                endInsertRows();
            } else if (records_[row] != records[row]) {
                records_[row] = records[row];
                emit dataChanged(index(row, 0), index(row, columnCount() - 1));
            }
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(records_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(columns_.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
        return columns_.at(section).title;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() ||
            (role != Qt::DisplayRole && role != sort_role && role != Qt::TextAlignmentRole))
            return {};
        const Cell cell = columns_[index.column()].cell(records_[index.row()]);
        if (role == Qt::TextAlignmentRole) return cell.alignment();
        return role == sort_role && cell.number.isValid() ? cell.number : cell.text;
    }

private:
    std::vector<Column> columns_;
    std::vector<Record> records_;
};

}  // namespace edgewise::ui
