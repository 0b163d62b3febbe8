#include "core/data/tables/split_columns.h"

#include "core/data/tables/label_columns.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {

SplitColumns::SplitColumns(const PlannedTable& plan)
    : plan_(plan), split_column_(plan.column(ColumnRole::Split)) {
    for (const auto& [mask, kind, role] :
         {std::tuple{ColumnRole::TrainMask, TableKind::Train, Role::Train},
          std::tuple{ColumnRole::ValidMask, TableKind::Valid, Role::Valid},
          std::tuple{ColumnRole::TestMask, TableKind::Test, Role::Test}}) {
        if (const auto column = plan.column(mask)) {
            mask_columns_.emplace_back(*column, role);
        } else if (plan.kind == kind) {
            common_roles_ = bit_of(role);
        }
    }
}

RoleBits SplitColumns::roles_in(const TableRow& row) const {
    RoleBits bits = common_roles_;
    if (split_column_ && !is_missing_cell(row[*split_column_])) {
        const auto cell = row[*split_column_];
        const auto role = role_named(cell);
        if (!role) {
            throw plan_.error_at(row.line, tr("'%1' is not a part of a split.", shown_cell(cell)),
                                 tr("Write train, valid, test or nothing, or leave the column out "
                                    "with --ignore."));
        }
        bits = bit_of(*role);
    }
    for (const auto& [column, role] : mask_columns_) {
        if (read_flag(plan_, row, column).value_or(false)) bits |= bit_of(role);
    }
    return bits;
}

}  // namespace edgewise
