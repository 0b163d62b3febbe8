#include "core/data/tables/list_shape.h"

#include <cmath>

#include "core/data/tables/table_cells.h"

namespace edgewise {

void ListShape::observe_length(std::size_t length, std::int64_t line) {
    if (first_line_ == 0) {
        first_line_ = line;
        length_ = length;
    } else if (length != length_ && is_uniform()) {
        odd_line_ = line;
        odd_length_ = length;
    }
}

void ListShape::observe(std::span<const std::string_view> items, std::int64_t line) {
    observe_length(items.size(), line);
    items_ += std::ssize(items);
    int zeros_and_ones = 0;
    for (const auto item : items) {
        if (const auto number = parse_cell_number(item)) {
            has_fractions_ =
                has_fractions_ || number->value < 0 || number->value != std::floor(number->value);
            const bool is_flag = number->value == 0 || number->value == 1;
            has_others_ = has_others_ || !is_flag;
            repeats_ += is_flag && ++zeros_and_ones > 2 ? 1 : 0;
        } else if (!is_missing_cell(item) && is_numeric()) {
            text_ = shown_cell(item);
            text_line_ = line;
        }
    }
}

void ListShape::require_values() const {
    const auto& heading = plan_.headings[column_];
    if (!is_numeric())
        throw plan_.error_at(
            text_line_,
            tr("'%1' in the list in column '%2' is not a plain number.", text_, heading));
    if (!is_uniform()) {
        throw plan_.error_at(
            odd_line_, tr("the list in column '%1' has %2 values, but the first has %3.", heading,
                          odd_length_, length_));
    }
}

}  // namespace edgewise
