#include "core/datasets/date_column.h"

#include <cmath>

#include "core/datasets/table_cells.h"

namespace edgewise {
namespace {

/// pandas and MySQL have spellings of their own.
bool is_missing_date(std::string_view cell) {
    return is_missing_cell(cell) || cell == "NaT" || cell.starts_with("0000-00-00");
}

}  // namespace

bool DateColumn::suits(const PlannedTable& plan, std::size_t column) {
    using enum ColumnRole;
    const auto role = plan.roles[column];
    if (role != Feature) return role == Date || role == DayFirstDate || role == MonthFirstDate;
    constexpr int enough_to_tell = 20;
    int filled = 0;
    int dates = 0;
    for (const auto& row : plan.body()) {
        const auto& cell = row.cells[column];
        if (is_missing_date(cell)) continue;
        dates += !parse_cell_number(cell) && parse_cell_date(cell).is_date() ? 1 : 0;
        if (++filled == enough_to_tell) break;
    }
    return 4 * dates > 3 * filled;
}

CellDate DateColumn::read(const TableRow& row) const {
    const auto cell = row.cells[column_];
    auto date = parse_cell_date(cell);
    if (role_ == ColumnRole::DayFirstDate) date.month_first = date.day_first;
    if (role_ == ColumnRole::MonthFirstDate) date.day_first = date.month_first;
    if (date.is_date()) return date;
    const auto& heading = plan_.headings[column_];
    throw plan_.error_at(
        row.line,
        tr("'%1' in column '%2' is not a date like the others.", shown_cell(cell), heading),
        tr("Write it as in 2024-12-31 or leave it empty. To read the column as text, add "
           "--column %1=category.",
           heading));
}

bool DateColumn::observe(const TableRow& row) {
    if (is_missing_date(row.cells[column_])) return false;
    const auto [day_first, month_first] = read(row);
    if (!month_first) {
        day_first_.keep_if_first(row, column_);
    } else if (!day_first) {
        month_first_.keep_if_first(row, column_);
    } else if (*day_first != *month_first) {
        either_.keep_if_first(row, column_);
    }
    return true;
}

ColumnRole DateColumn::decide() {
    const auto& heading = plan_.headings[column_];
    if (day_first_.line != 0 && month_first_.line != 0) {
        throw plan_.error_at(
            day_first_.line,
            tr("'%1' in column '%2' has the day first, but '%3' on line %4 has the month first.",
               day_first_.cell, heading, month_first_.cell, month_first_.line),
            tr("Write all dates alike, as in 2024-12-31."));
    }
    if (day_first_.line != 0) return role_ = ColumnRole::DayFirstDate;
    if (month_first_.line != 0) return role_ = ColumnRole::MonthFirstDate;
    if (either_.line == 0) return role_ == ColumnRole::Feature ? ColumnRole::Date : role_;
    throw plan_.error_at(
        either_.line,
        tr("'%1' in column '%2' may have the day or the month first.", either_.cell, heading),
        tr("Add --column %1=date-day-first or --column %1=date-month-first.", heading));
}

double DateColumn::days_in(const TableRow& row) const {
    return is_missing_date(row.cells[column_]) ? NAN : read(row).day_first.value_or(NAN);
}

}  // namespace edgewise
