#pragma once

#include <QSortFilterProxyModel>
#include <QTableView>

#include "widgets/tables/text_table_model.h"

namespace edgewise::ui {

/// Shows a TextTable, which a click on a heading sorts.
class SortedTable : public QObject {
    Q_OBJECT

public:
    /// The view owns this object.
    SortedTable(const QString& name, const QString& accessible_name);

    QTableView* view() const { return view_; }
    void show_table(TextTable table, std::vector<TextTableModel::RowLook> looks = {}) {
        model_->show_table(std::move(table), std::move(looks));
    }
    /// The current row's place below the headings of the TextTable, or -1.
    int current_row() const;
    /// Draws a bar behind each number in this many of the last columns, coloured by its sign.
    void show_signed_bars(int columns);

signals:
    /// Both give a row as `current_row` does.
    void chosen(int row);
    void activated(int row);

private:
    TextTableModel* model_;
    QSortFilterProxyModel* sorted_;
    QTableView* view_;
};

}  // namespace edgewise::ui
