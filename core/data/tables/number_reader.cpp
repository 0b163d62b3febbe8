#include "core/data/tables/number_reader.h"

#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

std::optional<double> number_with(DecimalMark chosen, std::string_view cell) {
    const char mark = chosen == DecimalMark::Point ? '.' : ',';
    const auto number = parse_cell_number(without_thousands(cell, mark));
    if (!number || (number->decimal_mark != 0 && number->decimal_mark != mark)) return std::nullopt;
    return number->value;
}

}  // namespace

std::optional<double> NumberReader::read(const TableRow& row, std::size_t column) {
    if (const auto typed = row.typed_number(column)) return typed;
    const auto cell = row[column];
    if (plan_.decimal_mark) return number_with(*plan_.decimal_mark, cell);
    const auto number = parse_cell_number(cell);
    if (!number) return std::nullopt;
    if (number->decimal_mark != 0) {
        (number->decimal_mark == '.' ? point_ : comma_).keep_if_first(row, column);
        marks_are_decimal_ = marks_are_decimal_ || !number->could_be_grouped;
    }
    return number->value;
}

double NumberReader::require(const TableRow& row, std::size_t column) {
    if (const auto number = read(row, column)) return *number;
    throw not_a_number({shown_cell(row[column]), column, row.line});
}

InputError NumberReader::not_a_number(const Example& example) const {
    auto remedy = tr("Correct it, or leave the column out with --ignore.");
    for (const auto& mark : choice_names<DecimalMark>()) {
        if (!plan_.decimal_mark && number_with(mark.value, example.cell))
            remedy = tr("If its thousands are grouped, add --decimal %1.", mark.key);
    }
    return plan_.error_at(example.line,
                          tr("'%1' in column '%2' is not a plain number.", example.cell,
                             plan_.headings[example.column]),
                          remedy);
}

void NumberReader::check() const {
    const auto remedy = tr("Choose the decimal mark with --decimal point or --decimal comma.");
    if (comma_.line != 0 && point_.line != 0) {
        throw plan_.error_at(
            comma_.line,
            tr("'%1' in column '%2' has a comma, but '%3' on line %4 has a point.", comma_.cell,
               plan_.headings[comma_.column], point_.cell, point_.line),
            remedy);
    }
    // Semicolon-separated files come from locales in which a point may group thousands.
    const auto& doubtful =
        comma_.line == 0 && plan_.table->traits().separator == ';' ? point_ : comma_;
    if (doubtful.line != 0 && !marks_are_decimal_) {
        throw plan_.error_at(doubtful.line,
                             tr("'%1' in column '%2' may mark decimals or thousands.",
                                doubtful.cell, plan_.headings[doubtful.column]),
                             remedy);
    }
}

}  // namespace edgewise
