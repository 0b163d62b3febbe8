#include "core/formats/table.h"

#include <algorithm>
#include <map>

#include "core/formats/unicode.h"

namespace edgewise {
namespace {

constexpr int rows_to_examine = 200;

bool is_line_end(char letter) {
    return letter == '\n' || letter == '\r';
}

/// The separator ' ' stands for any run of spaces and tabs.
bool separates(char letter, char separator) {
    return letter == separator || (separator == ' ' && letter == '\t');
}

std::string_view without_blanks(std::string_view text) {
    constexpr std::string_view no_break_space = "\u00A0";
    for (text = trimmed(text); text.starts_with(no_break_space);) text = trimmed(text.substr(2));
    while (text.ends_with(no_break_space)) text = trimmed(text.substr(0, text.size() - 2));
    return text;
}

/// The number of cells up to the last one that is not empty.
std::size_t filled_width(const TableRow& row) {
    auto width = row.cells.size();
    while (width > 0 && row.cells[width - 1].empty()) --width;
    return width;
}

/// "# text" is a comment, but "#python" may well be a node's name.
bool starts_comment(std::string_view text) {
    return (text.starts_with('#') || text.starts_with('%')) &&
           (text.size() == 1 || is_line_end(text[1]) || text[1] == ' ' || text[1] == text[0]);
}

}  // namespace

TableReader::TableReader(const std::filesystem::path& path)
    : path_(path), file_(path), recoded_(recode_to_utf8(file_.bytes())) {
    text_ = recoded_ ? std::string_view(*recoded_) : file_.bytes();
    if (text_.substr(0, 4096).find('\0') != std::string_view::npos) {
        throw InputError(tr("%1 is not a text table.", path), tr("Save it as CSV."));
    }
    find_first_row(choose_separator());
    cursor_ = start_;
}

InputError TableReader::error_at(std::int64_t line, const std::string& fault,
                                 std::string remedy) const {
    return InputError(tr("%1, line %2: %3", path_, line, fault), std::move(remedy));
}

void TableReader::read_quoted(Cursor& cursor, std::string& cell) const {
    for (auto at = cursor.offset + 1;;) {
        const auto quote = text_.find('"', at);
        if (quote == std::string_view::npos) {
            throw error_at(cursor.line, tr("a quotation mark is never closed."));
        }
        cell += text_.substr(at, quote - at);
        at = quote + 2;
        if (text_.substr(quote + 1, 1) != "\"") {
            cursor.offset = quote + 1;
            cursor.line += std::ranges::count(cell, '\n');
            return;
        }
        cell += '"';
    }
}

void TableReader::read_cell(Cursor& cursor, char separator, std::string& cell) const {
    auto& at = cursor.offset;
    cell.clear();
    while (at < text_.size() && (text_[at] == ' ' || (text_[at] == '\t' && separator != '\t')))
        ++at;
    if (at < text_.size() && text_[at] == '"') read_quoted(cursor, cell);
    const auto begin = at;
    while (at < text_.size() && !separates(text_[at], separator) && !is_line_end(text_[at])) ++at;
    cell += text_.substr(begin, at - begin);
    const auto bare = without_blanks(cell);
    if (bare.size() != cell.size()) cell = std::string(bare);
    compose(cell);
}

bool TableReader::read_row(Cursor& cursor, char separator, TableRow& row) const {
    auto& at = cursor.offset;
    while (at < text_.size() && text_[at] != '\x1A') {  // DOS's end-of-file mark
        row.line = cursor.line;
        if (starts_comment(text_.substr(at))) {
            at = std::min(text_.find_first_of("\r\n", at), text_.size());
        }
        std::size_t count = 0;
        for (bool more = true; more; at += more ? 1 : 0) {
            if (count == row.cells.size()) row.cells.emplace_back();
            read_cell(cursor, separator, row.cells[count++]);
            more = at < text_.size() && !is_line_end(text_[at]);
        }
        row.cells.resize(count);
        // Python's csv module on Windows ends lines with CR CR LF.
        while (text_.substr(at).starts_with("\r\r\n") || text_.substr(at).starts_with("\r\n")) ++at;
        if (at < text_.size()) ++at;
        ++cursor.line;
        if (separator == ' ') row.cells.resize(filled_width(row));
        if (filled_width(row) > 0) return true;
    }
    return false;
}

TableReader::Agreement TableReader::usual_width(char separator) const {
    std::map<std::size_t, int> rows_of_width;
    int rows = 0;
    Cursor cursor;
    TableRow row;
    try {
        for (; rows < rows_to_examine && read_row(cursor, separator, row); ++rows) {
            if (row.cells.size() > 1) ++rows_of_width[row.cells.size()];
        }
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): reported when really read
    }
    Agreement best;
    for (const auto& [width, count] : rows_of_width) {
        const double share = double(count) / rows;
        if (share >= best.share) best = {width, share};
    }
    return best;
}

std::size_t TableReader::choose_separator() {
    // Commas also stand inside numbers and text, so they lose a tie.
    Agreement best{1, 0};
    for (const char candidate : {'\t', ';', '|', ',', ' '}) {
        if (candidate == ' ' && separator_ != '\t' && best.share >= 0.5) break;
        const auto agreement = usual_width(candidate);
        if (agreement.share > best.share) {
            best = agreement;
            separator_ = candidate;
        }
    }
    return best.width;
}

void TableReader::find_first_row(std::size_t width) {
    const auto is_title = [&](const TableRow& row) {
        const auto filled = filled_width(row);
        // What starts with a number is more likely a damaged row, which must not vanish.
        const std::string_view text = row.cells[0];
        if (width == 1 || parse_real(text.substr(0, text.find_first_of(" \t,;|")))) return false;
        if (separator_ == ' ') return filled != width;
        return filled == 1 || 2 * row.cells.size() <= width;
    };
    for (Cursor cursor;; ++title_rows_) {
        start_ = cursor;
        if (!read_row(cursor, separator_, first_row_)) {
            throw InputError(tr("%1 holds no table.", path_));
        }
        if (!is_title(first_row_)) break;
    }
    first_row_.cells.resize(filled_width(first_row_));
}

bool TableReader::next(TableRow& row) {
    if (!read_row(cursor_, separator_, row)) return false;
    const auto width = first_row_.cells.size();
    if (row.cells.size() < width || filled_width(row) > width) {
        throw error_at(row.line, tr("this row has %1 cells, but line %2 has %3.", row.cells.size(),
                                    first_row_.line, width));
    }
    row.cells.resize(width);
    return true;
}

bool TableReader::is_at_end() const {
    Cursor ahead = cursor_;
    TableRow row;
    return !read_row(ahead, separator_, row);
}

void TableReader::rewind(bool skip_first_row) {
    cursor_ = start_;
    TableRow skipped;
    if (skip_first_row) next(skipped);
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
