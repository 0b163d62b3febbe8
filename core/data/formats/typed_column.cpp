#include "core/data/formats/typed_column.h"

#include <date/date.h>

#include <cmath>

#include "core/data/formats/table.h"

namespace edgewise {
namespace {

std::string_view stored_text(const TypedColumn& column, std::int64_t at) {
    return trimmed({column.bytes + column.integers[at], column.bytes + column.integers[at + 1]});
}

std::string value_text(const TypedColumn& column, std::int64_t at) {
    using enum ColumnType;
    if (column.type == Untyped || !column.validity.has(at)) return {};
    if (is_numeric(column.type) && std::isnan(column.number(at))) return {};
    switch (column.type) {
        case Integer:
            return to_text(column.integers[at]);
        case Float:
            return to_text(column.floats[at]);
        case Double:
            return to_text(column.doubles[at]);
        case Truth:
            return column.integers[at] != 0 ? "True" : "False";
        case Time:
            return time_text(column.integers[at]);
        default:
            return to_text(stored_text(column, at));
    }
}

}  // namespace

double TypedColumn::number(std::int64_t at) const {
    if (!validity.has(at)) return NAN;
    if (type == ColumnType::Float) return floats[at];
    return type == ColumnType::Double ? doubles[at] : double(integers[at]);
}

std::string_view TypedColumn::text(std::int64_t row) const {
    if (bytes != nullptr && !holds_lists()) return validity.has(row) ? stored_text(*this, row) : "";
    if (std::exchange(printed_row, row) == row) return printed;
    printed = holds_lists() ? "" : value_text(*this, row);
    if (!holds_lists() || !list_validity.has(row)) return printed;
    for (auto at = list_starts[row]; at < list_starts[row + 1]; ++at) {
        const auto item = value_text(*this, at);
        printed += list_mark + (item.empty() ? "NaN" : item);
    }
    if (printed.empty()) printed = list_mark;
    return printed;
}

std::string time_text(std::int64_t microseconds) {
    const date::sys_time<std::chrono::microseconds> time{std::chrono::microseconds(microseconds)};
    const auto seconds = date::floor<std::chrono::seconds>(time);
    if (time != seconds) return date::format("%F %T", time);
    return date::format(seconds == date::floor<date::days>(seconds) ? "%F" : "%F %T", seconds);
}

}  // namespace edgewise
