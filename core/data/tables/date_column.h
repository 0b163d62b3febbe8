#pragma once

#include "core/data/tables/dates.h"
#include "core/data/tables/number_reader.h"

namespace edgewise {

/// Reads a column of dates, and infers from all its rows whether the day or the month comes first.
class DateColumn {
public:
    DateColumn(const PlannedTable& plan, std::size_t column)
        : plan_(plan),
          column_(column),
          role_(plan.roles[column] == ColumnRole::EventTime ? plan.time_order
                                                            : plan.roles[column]) {}

    /// Whether most of the column's first rows hold dates.
    static bool holds_dates(const PlannedTable& plan, std::size_t column);

    /// Whether the column has a date role, or is a feature that holds dates.
    static bool suits(const PlannedTable& plan, std::size_t column);
    /// `DayFirstDate` or `MonthFirstDate` if the first 100,000 rows show the order, or else
    /// `Feature`.
    static ColumnRole likely_order(const PlannedTable& plan, std::size_t column);

    /// Returns false if the date is missing. Throws if the cell is not a date.
    bool observe(const TableRow& row);
    /// The column's final date role. Throws if the order of day and month is still ambiguous.
    ColumnRole decide() const;
    /// NaN for a missing date.
    double days_in(const TableRow& row) const;
    /// Throws if the cell is not a date.
    CellDate read(const TableRow& row) const;

private:
    bool is_missing(const TableRow& row) const;

    const PlannedTable& plan_;
    std::size_t column_;
    ColumnRole role_;
    NumberReader::Example either_;
};

}  // namespace edgewise
