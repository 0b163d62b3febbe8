#include "core/datasets/feature_columns.h"

#include "core/datasets/table_cells.h"

namespace edgewise {
namespace {

constexpr std::int64_t most_categories = 256;
constexpr std::size_t most_headings_in_note = 8;

std::string heading_list(std::vector<std::string> headings) {
    if (headings.size() <= most_headings_in_note) return join(headings);
    const auto others = headings.size() - most_headings_in_note;
    headings.resize(most_headings_in_note);
    return tr("%1 and %2 more", join(headings), others);
}

std::vector<std::string> keys_of(const std::map<std::string, std::int64_t>& categories) {
    std::vector<std::string> keys;
    keys.reserve(categories.size());
    for (const auto& [key, position] : categories) keys.push_back(key);
    return keys;
}

}  // namespace

FeatureColumns::FeatureColumns(const TableReader& table, const std::vector<std::size_t>& columns)
    : table_(table) {
    for (const auto index : columns) columns_.emplace_back().index = index;
}

void FeatureColumns::remember(Example& example, const TableRow& row, std::size_t column) const {
    if (example.line == 0)
        example = {row.cells[column], table_.first_row().cells[column], row.line};
}

void FeatureColumns::observe(const TableRow& row) {
    ++rows_;
    for (auto& column : columns_) {
        const auto& cell = row.cells[column.index];
        if (is_missing_cell(cell)) continue;
        if (std::ssize(column.categories) <= most_categories) column.categories.try_emplace(cell);
        const auto number = parse_cell_number(cell);
        if (!number) {
            ++(is_decorated_number(cell) ? column.decorated : column.texts);
            remember(column.first_non_number, row, column.index);
            continue;
        }
        ++column.numbers;
        column.sum += number->value;
        if (number->decimal_mark == 0) continue;
        remember(number->decimal_mark == '.' ? point_ : comma_, row, column.index);
        marks_are_decimal_ = marks_are_decimal_ || !number->could_be_grouped;
    }
}

void FeatureColumns::check_decimal_marks() const {
    const auto remedy = tr("Save numbers with one decimal mark and no thousands separators.");
    if (comma_.line != 0 && point_.line != 0) {
        throw table_.error_at(
            comma_.line,
            tr("'%1' in column '%2' has a comma, but '%3' on line %4 has a point.", comma_.cell,
               comma_.heading, point_.cell, point_.line),
            remedy);
    }
    // Semicolons separate cells where a point may group thousands.
    const auto& doubtful = comma_.line == 0 && table_.separator() == ';' ? point_ : comma_;
    if (doubtful.line != 0 && !marks_are_decimal_) {
        throw table_.error_at(doubtful.line,
                              tr("'%1' in column '%2' may mark decimals or thousands.",
                                 doubtful.cell, doubtful.heading),
                              remedy);
    }
}

void FeatureColumns::decide_width(Column& column) const {
    if (column.is_numeric()) {
        column.width = 1;
        return;
    }
    if (column.numbers + column.decorated > column.texts) {
        const auto& example = column.first_non_number;
        throw table_.error_at(
            example.line,
            tr("'%1' in column '%2' is not a plain number.", example.cell, example.heading),
            tr("Correct it, or leave the column out with --ignore."));
    }
    // Values that hardly repeat are names or free text.
    const auto distinct = std::ssize(column.categories);
    if (distinct > most_categories ||
        2 * distinct > column.numbers + column.decorated + column.texts) {
        return;
    }
    for (auto& [value, position] : column.categories) position = column.width++;
}

void FeatureColumns::decide(std::vector<std::string>& notes) {
    std::vector<std::string> numeric;
    std::vector<std::string> incomplete;
    std::vector<std::string> categorical;
    std::vector<std::string> left_out;
    for (auto& column : columns_) {
        decide_width(column);
        column.first_feature = width_;
        width_ += column.width;
        const auto& heading = table_.first_row().cells[column.index];
        if (column.is_numeric()) {
            numeric.push_back(heading);
            if (column.numbers < rows_) incomplete.push_back(heading);
        } else {
            (column.width > 0 ? categorical : left_out).push_back(heading);
            if (column.width > 0) note_lookalikes(heading, keys_of(column.categories), notes);
        }
    }
    check_decimal_marks();
    const auto note = [&](const std::string& label, const std::vector<std::string>& headings) {
        if (!headings.empty()) notes.push_back(label + " " + heading_list(headings) + ".");
    };
    note(tr("Numeric features:"), numeric);
    note(tr("Missing values were replaced by the mean in:"), incomplete);
    note(tr("Categorical features, one for each value:"), categorical);
    note(tr("Left out as empty or free text:"), left_out);
}

std::vector<std::string> FeatureColumns::names() const {
    std::vector<std::string> names;
    for (const auto& column : columns_) {
        const auto& heading = table_.first_row().cells[column.index];
        if (column.is_numeric()) {
            names.push_back(heading);
        } else if (column.width > 0) {
            for (const auto& value : keys_of(column.categories))
                names.push_back(heading + "=" + value);
        }
    }
    return names;
}

void FeatureColumns::append(const TableRow& row, FeatureArrays& features) const {
    features.width = width_;
    const auto start = features.values.size();
    features.values.resize(start + width_);
    for (const auto& column : columns_) {
        if (column.width == 0) continue;
        const auto& cell = row.cells[column.index];
        float* values = &features.values[start + column.first_feature];
        if (column.is_numeric()) {
            const auto number = parse_cell_number(cell);
            *values =
                static_cast<float>(number ? number->value : column.sum / double(column.numbers));
        } else if (!is_missing_cell(cell)) {
            values[column.categories.at(cell)] = 1;
        }
    }
}

}  // namespace edgewise
