#pragma once

#include "core/data/tables/date_column.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Reads the column of times or groups that a split follows, if the table has one.
class KeyColumn {
public:
    explicit KeyColumn(const PlannedTable& plan);

    bool exists() const { return column_.has_value(); }
    void add(const TableRow& row);
    /// A key for each row that was added. Throws if the dates or numbers are ambiguous.
    SplitKeys finish() const;

private:
    Timestamp time_in(const TableRow& row, std::size_t column);

    const PlannedTable& plan_;
    bool has_times_;
    std::optional<std::size_t> column_;
    std::optional<DateColumn> dates_;
    NumberReader numbers_;
    std::vector<std::int64_t> keys_;
    /// The other reading of each date, in case the month turns out to come first.
    std::vector<Timestamp> month_first_;
};

}  // namespace edgewise
