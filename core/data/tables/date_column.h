#pragma once

#include "core/data/tables/dates.h"
#include "core/data/tables/number_reader.h"

namespace edgewise {

/// Reads a column of dates, and learns from all of them whether the day or the month comes first.
class DateColumn {
public:
    DateColumn(const PlannedTable& plan, std::size_t column)
        : plan_(plan), column_(column), role_(plan.roles[column]) {}

    /// Whether the column has a role for dates, or most of its first rows hold one.
    static bool suits(const PlannedTable& plan, std::size_t column);
    /// The role for the order that the first 100,000 rows show, or else `Feature`.
    static ColumnRole likely_order(const PlannedTable& plan, std::size_t column);

    /// False if the date is missing. Any other cell that is no date is an error.
    bool observe(const TableRow& row);
    /// The role that settles the order. It is an error if the dates leave that open.
    ColumnRole decide() const;
    /// NaN for a missing date.
    double days_in(const TableRow& row) const;

private:
    CellDate read(const TableRow& row) const;

    const PlannedTable& plan_;
    std::size_t column_;
    ColumnRole role_;
    NumberReader::Example either_;
};

}  // namespace edgewise
