#include "core/data/tables/column_sample.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/data/tables/table_cells.h"

namespace edgewise {

ColumnSample::ColumnSample(std::span<const SampleRow> rows, std::size_t column) {
    std::set<std::string_view> seen;
    std::vector<std::string_view> items;
    for (const auto& row : rows) {
        const auto& cell = row.cells[column];
        if (is_missing_cell(cell)) continue;
        ++filled;
        seen.insert(cell);
        if (const auto number = parse_cell_number(cell)) {
            ++numbers;
            fractions += number->value == std::floor(number->value) ? 0 : 1;
            zeros_and_ones += number->value == 0 || number->value == 1 ? 1 : 0;
        } else if (cell[0] == list_mark || (cell[0] == '[' && cell.back() == ']')) {
            ++marked_lists;
        } else {
            split_list(cell, items);
            if (std::ranges::all_of(items, [](auto item) { return parse_real(item).has_value(); }))
                longest_number_list = std::max(longest_number_list, items.size());
        }
    }
    distinct = static_cast<int>(seen.size());
}

bool ColumnSample::holds_lists(std::string_view heading) const {
    const auto key = heading_key(heading);
    const bool says_so = key.starts_with("feat") || key.starts_with("embed") ||
                         key.starts_with("vec") || key.starts_with("attr");
    return 2 * marked_lists > filled || longest_number_list >= (says_so ? 3 : 8);
}

}  // namespace edgewise
