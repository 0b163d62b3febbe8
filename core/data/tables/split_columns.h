#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Reads each row's part of the split: from a column of names, from masks, or from the table's
/// kind.
class SplitColumns {
public:
    explicit SplitColumns(const PlannedTable& plan);

    bool exist() const { return split_column_ || !mask_columns_.empty() || are_in_one_part(); }
    /// Whether the table is a list such as train.csv.
    bool are_in_one_part() const { return common_roles_ != 0; }
    RoleBits roles_in(const TableRow& row) const;

private:
    const PlannedTable& plan_;
    std::optional<std::size_t> split_column_;
    std::vector<std::pair<std::size_t, Role>> mask_columns_;
    RoleBits common_roles_ = 0;
};

}  // namespace edgewise
