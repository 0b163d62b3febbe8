#include "core/data/tables/key_column.h"

#include <cmath>

#include "core/base/random.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

constexpr double milliseconds_per_day = 24 * 60 * 60 * 1000;

Timestamp time_of_date(std::optional<double> days) {
    return days ? std::llround(*days * milliseconds_per_day) : no_time;
}

/// Rows without a group form one group, since they may belong together.
std::int64_t key_of_group(std::string_view cell) {
    RandomKey key(0, Purpose::Split);
    for (const unsigned char byte : id_key(cell)) key = key.with(byte);
    return std::int64_t(key.bits() >> 1U);
}

}  // namespace

KeyColumn::KeyColumn(const PlannedTable& plan)
    : plan_(plan),
      has_times_(plan.column(ColumnRole::EventTime).has_value()),
      column_(has_times_ ? plan.column(ColumnRole::EventTime) : plan.group_column()),
      numbers_(plan) {
    if (has_times_ && column_ && DateColumn::holds_dates(plan, *column_))
        dates_.emplace(plan, *column_);
}

Timestamp KeyColumn::time_in(const TableRow& row, std::size_t column) {
    if (dates_) {
        const auto date = dates_->observe(row) ? dates_->read(row) : CellDate();
        month_first_.push_back(time_of_date(date.month_first));
        return time_of_date(date.day_first);
    }
    const auto cell = row[column];
    if (is_missing_cell(cell)) return no_time;
    // A double would round nanoseconds since 1970.
    if (const auto whole = parse_integer(cell); whole && plan_.time_scale == 1) return *whole;
    const double time = numbers_.require(row, column) * plan_.time_scale;
    if (std::abs(time) < 0x1p63) return std::llround(time);
    throw plan_.error_at(row.line, tr("'%1' in column '%2' is too large for a time.",
                                      shown_cell(cell), plan_.headings[column]));
}

void KeyColumn::add(const TableRow& row) {
    if (column_) keys_.push_back(has_times_ ? time_in(row, *column_) : key_of_group(row[*column_]));
}

SplitKeys KeyColumn::finish() const {
    numbers_.check();
    const bool has_month_first = dates_ && dates_->decide() == ColumnRole::MonthFirstDate;
    SplitKeys keys{has_times_, plan_.has_edges(), has_month_first ? month_first_ : keys_};
    if (dates_) {
        keys.text_of = date_text;
    } else if (plan_.time_scale != 1) {
        keys.text_of = [scale = plan_.time_scale](Timestamp time) {
            return to_text(double(time) / scale);
        };
    }
    return keys;
}

}  // namespace edgewise
