#pragma once

#include <QAbstractTableModel>
#include <functional>

#include "widgets/tables/cell.h"

namespace edgewise::ui {

/// Some of a workspace's runs. It holds only their IDs, and formats a cell when a view asks, so ten
/// thousand rows cost little. Rows keep their selection through updates and sorting.
class RunListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        /// The same in every language.
        QString key;
        QString title;
        std::function<Cell(const RunRecord&)> cell;
    };
    /// Null for a run that is gone.
    using FindRun = std::function<const RunRecord*(RunId)>;

    RunListModel(FindRun find_run, std::vector<Column> columns, QObject* parent);

    const std::vector<Column>& columns() const { return columns_; }
    int column_of(const QString& key) const;
    const std::vector<RunId>& ids() const { return ids_; }
    const RunRecord* run_at(int row) const { return find_run_(ids_.at(row)); }

    /// Shows the runs in this order, unless a column is sorted. Returns whether runs were added or
    /// removed.
    bool show_runs(std::vector<RunId> ids);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(ids_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(columns_.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void sort_ids(std::vector<RunId>& ids) const;
    bool remove_all_but(const std::vector<RunId>& ids);
    bool add_missing(const std::vector<RunId>& ids);
    void reorder(std::vector<RunId> ids);

    FindRun find_run_;
    std::vector<Column> columns_;
    std::vector<RunId> ids_;
    int sort_column_ = -1;
    Qt::SortOrder sort_order_ = Qt::AscendingOrder;
};

}  // namespace edgewise::ui
