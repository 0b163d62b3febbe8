#include "core/data/tables/id_spellings.h"

#include <array>
#include <unordered_map>

#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

/// For a cell that is not an integer: "401.9" is a code, but "7e+00" is just 7.
bool is_decimal_code(std::string_view cell) {
    return cell.find('+') == std::string_view::npos && parse_real(cell);
}

InputError two_spellings(const PlannedTable& table, std::int64_t line, std::string_view one,
                         std::string_view other) {
    return table.error_at(
        line,
        tr("the IDs '%1' and '%2' are the same number, but may be different nodes.", one, other),
        tr("To keep them apart, add --ids text; to make them one node, add --ids numbers."));
}

}  // namespace

bool has_zero_fraction(std::string_view cell) {
    return cell.ends_with('0') && cell.find_first_of(".,") != std::string_view::npos &&
           cell.find('+') == std::string_view::npos && id_key(cell) != cell;
}

void refuse_mixed_spellings(const PlannedTable& table) {
    const auto columns = table.columns({ColumnRole::Id, ColumnRole::Source, ColumnRole::Target});
    // For each number, its spelling in each ID column. There are at most two such columns.
    std::unordered_map<std::string, std::array<std::string, 2>> spellings;
    // pandas may make only one column floating-point, so a mismatch between columns proves nothing.
    std::optional<InputError> between_columns;
    bool has_decimal_codes = false;
    const auto observe = [&](std::string_view cell, std::size_t side, std::int64_t line) {
        const bool has_decimals = has_zero_fraction(cell);
        if (!has_decimals && !parse_integer(cell)) {
            has_decimal_codes |= is_decimal_code(cell);
            return;
        }
        auto& known = spellings[id_key(cell)];
        if (known[side].empty()) known[side] = cell;
        if (known[side] != cell) throw two_spellings(table, line, known[side], cell);
        const auto& opposite = known[1 - side];
        if (opposite.empty() || opposite == cell) return;
        if (has_decimals && has_zero_fraction(opposite))
            throw two_spellings(table, line, opposite, cell);
        if (!between_columns) between_columns = two_spellings(table, line, opposite, cell);
    };
    std::vector<std::string_view> ids;
    const auto visit = [&](const TableRow& row) {
        for (std::size_t side = 0; side < columns.size(); ++side) {
            const auto cell = row[columns[side]];
            ids.assign(1, cell);
            if (cell.starts_with(list_mark)) split_list(cell, ids);
            for (const auto id : ids) observe(id, side, row.line);
        }
    };
    table.read({visit}, {});
    if (between_columns && has_decimal_codes) throw InputError(*between_columns);
}

}  // namespace edgewise
