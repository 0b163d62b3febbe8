#pragma once

#include <QAbstractTableModel>

#include "core/data/library/import_preview.h"

namespace edgewise::ui {

/// A table's first rows, under a row of its columns' roles. A role is edited as its number.
class PreviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const TablePreview& table() const { return table_; }
    /// Keeps the view's place if only the roles differ.
    void show_table(const TablePreview& table);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void role_chosen(const ColumnChoice& choice);

private:
    void announce_roles();

    TablePreview table_;
};

}  // namespace edgewise::ui
