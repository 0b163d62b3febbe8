#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace edgewise {

/// A date as days since 1970-01-01, converted to UTC if it has a time zone. The fraction is the
/// time of day, so a time without a date lies between 0 and 1.
struct CellDate {
    /// The two readings of a date such as 01/02/2024. A reading is empty if it is impossible.
    std::optional<double> day_first;
    std::optional<double> month_first;

    bool is_date() const { return day_first || month_first; }
};

/// Reads ISO 8601, and the forms that spreadsheets and databases write, with English month names.
CellDate parse_cell_date(std::string_view cell);

/// Such as "2024-12-31", or "2024-12-31 23:59:00" if there is a time of day.
std::string date_text(std::int64_t milliseconds);

}  // namespace edgewise
