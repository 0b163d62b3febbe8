#include "widgets/tables/text_table_model.h"

#include <QFont>

#include "core/data/exploration/row_search.h"
#include "widgets/support/text.h"
#include "widgets/tables/record_table_model.h"

namespace edgewise::ui {

void TextTableModel::show_table(TextTable table, std::vector<RowLook> looks) {
    const bool keeps_shape = table.size() == table_.size() && table.front() == table_.front();
    if (!keeps_shape) beginResetModel();
    table_ = std::move(table);
    looks_ = std::move(looks);
    looks_.resize(table_.size() - 1);
    holds_words_.clear();
    for (std::size_t column = 0; column < table_.front().size(); ++column) {
        const auto is_number = [&](const auto& row) {
            return leading_number(row.at(column)).has_value();
        };
        holds_words_.push_back(column == 0 ||
                               std::none_of(table_.begin() + 1, table_.end(), is_number));
    }
    if (!keeps_shape) {
        endResetModel();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columnCount())
        return {};
    return qt(table_.front().at(section));
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const auto& look = looks_.at(index.row());
    if (role == Qt::DisplayRole) return qt(table_.at(index.row() + 1).at(index.column()));
    const auto& cell = table_.at(index.row() + 1).at(index.column());
    if (role == Qt::ToolTipRole) return plain_tip(qt(cell));
    if (role == sort_role)
        return leading_number(cell) ? QVariant(leading_number(cell).value_or(0))
                                    : QVariant(qt(cell));
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter |
                   (holds_words_.at(index.column()) ? Qt::AlignLeft : Qt::AlignRight));
    if (role == Qt::DecorationRole && index.column() == 0 && !look.icon.isNull()) return look.icon;
    if (role != Qt::FontRole || !look.is_bold) return {};
    QFont bold;
    bold.setBold(true);
    return bold;
}

}  // namespace edgewise::ui
