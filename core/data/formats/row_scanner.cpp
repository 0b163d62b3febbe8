#include "core/data/formats/row_scanner.h"

#include <algorithm>

#include "core/data/formats/limits.h"
#include "core/data/formats/unicode.h"

namespace edgewise {
namespace {

std::string_view without_blanks(std::string_view text) {
    constexpr std::string_view no_break_space = "\u00A0";
    for (text = trimmed(text); text.starts_with(no_break_space);) text = trimmed(text.substr(2));
    while (text.ends_with(no_break_space)) text = trimmed(text.substr(0, text.size() - 2));
    return text;
}

/// "# text" is a comment, but "#python" may well be a node's name.
bool starts_comment(std::string_view text) {
    return (text[0] == '#' || text[0] == '%') &&
           (text[1] == '\n' || text[1] == ' ' || text[1] == '\t' || text[1] == text[0] ||
            text[1] == '-' || text[1] == '=');
}

}  // namespace

std::size_t filled_width(std::span<const std::string_view> cells) {
    auto width = cells.size();
    while (width > 0 && cells[width - 1].empty()) --width;
    return width;
}

std::string_view RowScanner::tidied(std::string_view cell) {
    const auto is_plain = [](char letter) { return letter > ' ' && letter < '\x7F'; };
    if (std::ranges::all_of(cell, is_plain)) return cell;
    cell = without_blanks(cell);
    if (is_ascii(cell)) return cell;
    compose(rewritten_.emplace_back(cell));
    return rewritten_.back();
}

RowScanner::Found RowScanner::scan_quoted(std::string_view text, Scanned& scanned,
                                          std::string_view& cell) {
    auto& content = rewritten_.emplace_back();
    auto& at = scanned.bytes;
    for (bool doubled = true; doubled;) {
        const auto quote = text.find('"', at + 1);
        if (quote == std::string_view::npos) return Found::OpenQuote;
        doubled = text[quote + 1] == '"';
        content += text.substr(at + 1, quote - at - (doubled ? 0 : 1));
        at = quote + 1;
    }
    const auto lines = std::ranges::count(content, '\n');
    scanned.lines += lines;
    const auto closed = at;
    while (!ends_cell(text[at])) ++at;
    const auto after = text.substr(closed, at - closed);
    if (lines > 0 && !trimmed(after).empty()) return Found::StrayQuote;
    cell = content.append(after);
    return Found::Row;
}

RowScanner::Scanned RowScanner::scan(std::string_view text, std::vector<std::string_view>& cells) {
    cells.clear();
    rewritten_.clear();
    if (starts_comment(text)) return {Found::Nothing, text.find('\n') + 1, 1};
    Scanned scanned{Found::Row, 0, 1};
    auto& at = scanned.bytes;
    for (bool more = true; more; more = text[at++] != '\n') {
        if (cells.size() == limits::columns) return {Found::TooManyCells};
        while (text[at] == ' ' || (text[at] == '\t' && separator_ != '\t')) ++at;
        std::string_view cell;
        const auto begin = at;
        if (text[at] == '"') {
            if (const auto found = scan_quoted(text, scanned, cell); found != Found::Row)
                return {found};
        } else {
            // NetworkX ends each line of an edge list with a dictionary, which may contain spaces.
            if (text[at] == '{' && separator_ == ' ') at = text.find('\n', at);
            while (!ends_cell(text[at])) ++at;
            cell = text.substr(begin, at - begin);
        }
        cells.push_back(tidied(cell));
    }
    // pandas writes the empty cell of a one-column table as "", to tell it from a blank row.
    if (text.starts_with("\"\"\n")) return scanned;
    if (separator_ == ' ') cells.resize(filled_width(cells));
    if (filled_width(cells) == 0) scanned.found = Found::Nothing;
    return scanned;
}

RowScanner::Scanned RowScanner::scan_list(std::string_view text,
                                          std::vector<std::string_view>& cells) {
    const auto line = text.substr(0, text.find('\n'));
    Scanned scanned{Found::Row, line.size() + 1, 1};
    std::string list;
    const auto add = [&](std::string_view item) {
        if (!item.empty()) list.append(1, list_mark).append(item);
    };
    // A line of only numbers may mix separators, as in "7: 1, 2".
    constexpr std::string_view gaps = " \t,;|:";
    if (line.find_first_not_of("0123456789 \t,;|:") == std::string_view::npos) {
        for (std::size_t at = 0; at < line.size();) {
            const auto item = line.substr(at, line.find_first_of(gaps, at) - at);
            add(item);
            at += item.size() + 1;
        }
    } else {
        scanned = scan(text, cells);
        if (scanned.found != Found::Row) return scanned;
        if (cells[0].ends_with(':')) cells[0].remove_suffix(1);
        list.append(1, list_mark).append(cells[0]);
        std::for_each(cells.begin() + 1, cells.end(), add);
    }
    if (list.empty()) return {Found::Nothing, scanned.bytes, scanned.lines};
    if (list.find(list_mark, 1) == std::string::npos) list += list_mark;
    rewritten_.clear();
    const std::string_view kept = rewritten_.emplace_back(std::move(list));
    const auto items = kept.find(list_mark, 1);
    cells = {kept.substr(1, items - 1), kept.substr(items)};
    return scanned;
}

}  // namespace edgewise
