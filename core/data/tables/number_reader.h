#pragma once

#include <optional>

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Reads a table's numbers, and checks that they all use the same decimal mark.
class NumberReader {
public:
    explicit NumberReader(const PlannedTable& plan) : plan_(plan) {}

    /// Empty if the cell is not a number that a float can hold.
    std::optional<double> read(const TableRow& row, std::size_t column);
    /// Throws unless the cell is a number.
    double require(const TableRow& row, std::size_t column);

    /// Throws if the decimal marks are inconsistent or ambiguous. Call it after the last row.
    void check() const;

    struct Example {
        std::string cell;
        std::size_t column = 0;
        std::int64_t line = 0;

        void keep_if_first(const TableRow& row, std::size_t at) {
            if (line == 0) *this = {shown_cell(row[at]), at, row.line};
        }
    };
    InputError not_a_number(const Example& example) const;

private:
    const PlannedTable& plan_;
    Example point_;
    Example comma_;
    /// Whether some number has shown that its mark is a decimal mark, not a thousands separator.
    bool marks_are_decimal_ = false;
};

}  // namespace edgewise
