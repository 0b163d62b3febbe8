#include "core/data/formats/table.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

std::string_view inside_of(std::string_view text, std::initializer_list<std::string_view> pairs) {
    text = trimmed(text);
    for (const auto pair : pairs) {
        if (text.size() >= 2 && text.front() == pair[0] && text.back() == pair[1])
            return text.substr(1, text.size() - 2);
    }
    return text;
}

}  // namespace

std::optional<double> TableRow::typed_number(std::size_t column) const {
    const auto* own = typed_column(column);
    if (own == nullptr || own->holds_lists() || !is_numeric(own->type)) return std::nullopt;
    const double number = own->number(typed_row);
    return std::abs(number) <= std::numeric_limits<float>::max() ? std::optional(number)
                                                                 : std::nullopt;
}

bool TableRow::repeats(std::span<const std::string> headings) const {
    return typed.empty() && std::ranges::equal(texts, headings);
}

void TableRow::append(const TableRow& from, std::size_t column) {
    if (const auto* own = from.typed_column(column)) {
        typed.resize(texts.size());
        typed.push_back(own);
        typed_row = from.typed_row;
    }
    texts.push_back(from.texts[column]);
}

InputError Table::error_at(std::int64_t line, const std::string& fault,
                           const std::string& remedy) const {
    return error_in_line(file_, line, fault, remedy);
}

bool Table::add_to_sample(const TableRow& row) {
    constexpr std::size_t most_rows = 200;
    constexpr std::size_t most_cells = 1U << 19U;
    auto& cells = sample_.emplace_back(SampleRow{{}, row.line}).cells;
    for (std::size_t column = 0; column < row.texts.size(); ++column)
        cells.emplace_back(row[column]);
    return sample_.size() < 3 ||
           (sample_.size() < most_rows && sample_.size() * width() < most_cells);
}

void Table::sample_from(const std::function<void(const RowVisitor&)>& pass) {
    struct IsFull : std::exception {};
    try {
        pass([&](const TableRow& row) {
            if (!add_to_sample(row)) throw IsFull();
        });
    } catch (const IsFull&) {
        return;
    }
}

void split_list(std::string_view cell, std::vector<std::string_view>& items) {
    items.clear();
    const bool marked = cell.starts_with(list_mark);
    if (!marked) cell = trimmed(inside_of(cell, {"[]", "()", "{}"}));
    char separator = marked ? list_mark : ' ';
    for (const char candidate : {'|', ';', ','}) {
        if (separator == ' ' && cell.find(candidate) != std::string_view::npos)
            separator = candidate;
    }
    if (marked) cell.remove_prefix(1);
    while (!cell.empty()) {
        const auto end = separator == ' ' ? cell.find_first_of(" \t\n") : cell.find(separator);
        const auto item = cell.substr(0, end);
        cell.remove_prefix(std::min(item.size() + 1, cell.size()));
        if (marked) {
            items.push_back(item);
        } else if (separator != ' ' || !item.empty()) {
            items.push_back(inside_of(item, {"''", "\"\""}));
        }
    }
}

std::string shown_cell(std::string_view cell) {
    if (!cell.starts_with(list_mark)) return excerpt(cell);
    std::vector<std::string_view> items;
    split_list(cell.substr(0, 256), items);
    return excerpt("[" + join(items) + "]");
}

std::string csv_text_cell(std::string_view text) {
    std::string cell(text);
    if (text.find_first_of("=+-@\t\r") == 0) cell.insert(0, "'");
    if (cell.find_first_of(",\"\r\n") == std::string::npos) return cell;
    std::string quoted = "\"";
    for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + "\"";
}

}  // namespace edgewise
