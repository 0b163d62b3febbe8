#include "core/data/tables/date_column.h"

#include <algorithm>
#include <cmath>

#include "core/data/tables/column_sample.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

/// pandas writes a missing date as "NaT", and MySQL as "0000-00-00".
bool is_missing_date(std::string_view cell) {
    return is_missing_cell(cell) || cell == "NaT" || cell.starts_with("0000-00-00");
}

}  // namespace

bool DateColumn::suits(const PlannedTable& plan, std::size_t column) {
    using enum ColumnRole;
    const auto role = plan.roles[column];
    if (role != Feature) return role == Date || role == DayFirstDate || role == MonthFirstDate;
    return holds_dates(plan, column);
}

bool DateColumn::holds_dates(const PlannedTable& plan, std::size_t column) {
    if (plan.table->type_of(column) == ColumnType::Time)
        return ColumnSample(plan.body(), column).marked_lists == 0;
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

ColumnRole DateColumn::likely_order(const PlannedTable& plan, std::size_t column) {
    const auto needs_an_order = [&](const SampleRow& row) {
        const auto date = parse_cell_date(row.cells[column]);
        return date.day_first != date.month_first;
    };
    if (std::ranges::none_of(plan.body(), needs_an_order)) return ColumnRole::Feature;
    for (const auto& row : plan.longer_sample({column})) {
        const auto [day_first, month_first] = parse_cell_date(row.cells[0]);
        if (day_first.has_value() != month_first.has_value())
            return day_first ? ColumnRole::DayFirstDate : ColumnRole::MonthFirstDate;
    }
    return ColumnRole::Feature;
}

bool DateColumn::is_missing(const TableRow& row) const {
    return !row.typed_integer(column_, ColumnType::Time) && is_missing_date(row[column_]);
}

CellDate DateColumn::read(const TableRow& row) const {
    constexpr double microseconds_per_day = 24 * 60 * 60 * 1e6;
    if (const auto time = row.typed_integer(column_, ColumnType::Time)) {
        const double days = double(*time) / microseconds_per_day;
        return {days, days};
    }
    const auto cell = row[column_];
    const auto& heading = plan_.headings[column_];
    auto date = parse_cell_date(cell);
    if (!date.is_date()) {
        throw plan_.error_at(
            row.line, tr("'%1' in column '%2' is not a date.", shown_cell(cell), heading),
            tr("Write it as in 2024-12-31 or leave it empty. To read the column as text, add "
               "--column %1=category.",
               heading));
    }
    if (role_ == ColumnRole::DayFirstDate) date.month_first = date.day_first;
    if (role_ == ColumnRole::MonthFirstDate) date.day_first = date.month_first;
    if (date.is_date()) return date;
    throw plan_.error_at(
        row.line,
        tr("'%1' in column '%2' has the day and the month in another order than the earlier dates.",
           shown_cell(cell), heading),
        tr("Write all dates alike, as in 2024-12-31."));
}

bool DateColumn::observe(const TableRow& row) {
    if (is_missing(row)) return false;
    const auto [day_first, month_first] = read(row);
    if (!month_first) {
        role_ = ColumnRole::DayFirstDate;
    } else if (!day_first) {
        role_ = ColumnRole::MonthFirstDate;
    } else if (*day_first != *month_first) {
        either_.keep_if_first(row, column_);
    }
    return true;
}

ColumnRole DateColumn::decide() const {
    if (role_ == ColumnRole::DayFirstDate || role_ == ColumnRole::MonthFirstDate) return role_;
    if (either_.line == 0) return ColumnRole::Date;
    const auto& heading = plan_.headings[column_];
    throw plan_.error_at(
        either_.line,
        tr("'%1' in column '%2' may have the day or the month first.", either_.cell, heading),
        tr("Add --column %1=date-day-first or --column %1=date-month-first.", heading));
}

double DateColumn::days_in(const TableRow& row) const {
    return is_missing(row) ? NAN : read(row).day_first.value_or(NAN);
}

}  // namespace edgewise
