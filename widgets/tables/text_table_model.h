#pragma once

#include <QAbstractTableModel>
#include <QIcon>

#include "core/runs/analysis/text_table.h"

namespace edgewise::ui {

/// Shows a TextTable from the core. A view keeps its selection while the table's shape is
/// unchanged.
class TextTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    struct RowLook {
        QIcon icon = {};
        bool is_bold = false;
    };

    /// With a look for each row below the headings, or with none.
    void show_table(TextTable table, std::vector<RowLook> looks = {});

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(table_.size()) - 1;
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(table_.front().size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    TextTable table_ = TextTable(1);
    std::vector<RowLook> looks_;
    /// For each column.
    std::vector<bool> holds_words_;
};

}  // namespace edgewise::ui
