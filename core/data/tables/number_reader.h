#pragma once

#include <optional>

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Reads a table's numbers, and watches that all of them agree on what a point or a comma means.
class NumberReader {
public:
    explicit NumberReader(const PlannedTable& plan) : plan_(plan) {}

    /// Empty if the cell is not a number that a float can hold.
    std::optional<double> read(const TableRow& row, std::size_t column);
    /// Anything but a number is an error.
    double require(const TableRow& row, std::size_t column);

    /// Refuses marks that could be misread, once the whole table has been seen.
    void check() const;

    struct Example {
        std::string cell;
        std::size_t column = 0;
        std::int64_t line = 0;

        void keep_if_first(const TableRow& row, std::size_t at) {
            if (line == 0) *this = {shown_cell(row.cells[at]), at, row.line};
        }
    };
    InputError not_a_number(const Example& example) const;

private:
    const PlannedTable& plan_;
    Example point_;
    Example comma_;
    /// Whether some number shows that its mark does not group thousands.
    bool marks_are_decimal_ = false;
};

}  // namespace edgewise
