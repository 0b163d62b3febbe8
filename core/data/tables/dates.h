#pragma once

#include <optional>
#include <string_view>

namespace edgewise {

/// A date in days since the start of 1970, in UTC if it names its zone. The time of day is the
/// fraction, and a time without a date lies between 0 and 1.
struct CellDate {
    /// The two differ for a date such as 01/02/2024. One is empty if its order is impossible.
    std::optional<double> day_first;
    std::optional<double> month_first;

    bool is_date() const { return day_first || month_first; }
};

/// Reads ISO 8601, and the forms that spreadsheets and databases write, with English month names.
CellDate parse_cell_date(std::string_view cell);

}  // namespace edgewise
