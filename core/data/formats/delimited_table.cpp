#include "core/data/formats/delimited_table.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/data/formats/integer_pairs.h"
#include "core/data/formats/limits.h"

namespace edgewise {
namespace {

constexpr int rows_to_examine = 200;
constexpr std::size_t bytes_to_examine = std::size_t{4} << 20U;

/// A row that starts with a number is more likely damaged data than a title, so it is not skipped.
bool starts_with_number(std::string_view cell) {
    return parse_real(cell.substr(0, cell.find_first_of(" \t,;|"))).has_value();
}

bool has_text(TextReader& text) {
    return !text.unread().empty() || text.read_more();
}

}  // namespace

DelimitedTable::DelimitedTable(InputFile file, Rows rows) : Table(std::move(file)), rows_(rows) {
    TextReader text(file_);
    while (text.read_more() && text.unread().size() < bytes_to_examine &&
           std::ranges::count(text.unread(), '\n') < 4 * rows_to_examine) {
    }
    const auto agreement = choose_separator(text.unread());
    traits_.is_ragged = agreement.share < 0.9 && agreement.width > 1;
    const auto head = text.unread();
    estimated_rows_ =
        std::llround(double(std::ranges::count(head, '\n')) / std::max(text.fraction_read(), 1e-9));
    take_sample(text, agreement.width);
}

DelimitedTable::Agreement DelimitedTable::usual_width(std::string_view head, char separator) const {
    std::map<std::size_t, int> rows_of_width;
    int rows = 0;
    int single_cells = 0;
    int titles = 0;
    RowScanner scanner(separator);
    std::vector<std::string_view> cells;
    while (rows < rows_to_examine && !head.empty()) {
        const auto scanned = scanner.scan(head, cells);
        // Malformed rows are reported later, when the table is read.
        if (scanned.found == RowScanner::Found::TooManyCells) return {limits::columns, 1};
        if (scanned.bytes == 0) break;
        head.remove_prefix(scanned.bytes);
        if (scanned.found != RowScanner::Found::Row) continue;
        ++rows;
        if (rows == titles + 1 && cells.size() == 1 && !starts_with_number(cells[0])) ++titles;
        ++(cells.size() > 1 ? rows_of_width[rows_ == Rows::Lists ? 2 : cells.size()]
                            : single_cells);
    }
    Agreement best;
    for (const auto& [width, count] : rows_of_width) {
        const double share = double(count) / rows;
        if (share >= best.share) best = {width, share, count + titles == rows};
    }
    // Mostly single cells mean one column, in which a few cells contain a space or a comma.
    return rows_ == Rows::EqualInLength && 2 * single_cells > rows + 1 ? Agreement() : best;
}

DelimitedTable::Agreement DelimitedTable::choose_separator(std::string_view head) {
    // Commas also occur inside numbers and text, so they lose a tie.
    Agreement best;
    traits_.separator = ',';
    const auto first_line = head.substr(0, head.find('\n'));
    if (const auto brace = first_line.find(" {");
        first_line.ends_with('}') && brace < first_line.find_first_of("\t;|,")) {
        traits_.separator = ' ';  // NetworkX's dictionaries are full of commas
        return usual_width(head, ' ');
    }
    for (const char candidate : {'\t', ';', '|', ',', ' '}) {
        // Spaces also occur in titles and names, so they are a last resort, unless mixed with tabs.
        if (candidate == ' ' && best.share >= 0.5 &&
            (traits_.separator != '\t' || best.is_unanimous))
            break;
        const auto agreement = usual_width(head, candidate);
        if (agreement.share > best.share) {
            best = agreement;
            traits_.separator = candidate;
        }
    }
    return best;
}

bool DelimitedTable::is_title(const TableRow& row, std::size_t width) const {
    const auto filled = filled_width(row.texts);
    if (rows_ == Rows::Lists || width == 1 || starts_with_number(row.texts[0])) return false;
    if (traits_.separator == ' ') return filled != width;
    return filled == 1 || 2 * row.texts.size() <= width;
}

void DelimitedTable::find_commented_header(std::string_view line) {
    traits_.commented_header.clear();
    if (!line.starts_with("# ")) return;
    RowScanner scanner(traits_.separator);
    std::vector<std::string_view> cells;
    if (scanner.scan(line.substr(2), cells).found == RowScanner::Found::Row)
        traits_.commented_header.assign(cells.begin(), cells.end());
}

void DelimitedTable::take_sample(TextReader& text, std::size_t width) {
    RowScanner scanner(traits_.separator);
    TableRow row;
    while (sample_.empty()) {
        if (!has_text(text)) throw InputError(tr("%1 holds no table.", file_.path()));
        const auto line = text.unread().substr(0, text.unread().find('\n') + 1);
        if (!take_row(text, scanner, row)) {
            find_commented_header(line);
        } else if (traits_.separator == ' ' && row.texts.size() + 1 == width && width > 2 &&
                   line.starts_with('"') && trimmed(line).ends_with('"')) {
            traits_.has_header = lacks_first_heading_ = true;
            row.texts.insert(row.texts.begin(), "");
            add_to_sample(row);
        } else if (is_title(row, width)) {
            ++traits_.title_rows;
        } else {
            // Drop empty cells from the end of a header. In a data row they are missing values.
            if (!parse_real(row.texts[0]))
                row.texts.resize(std::max<std::size_t>(filled_width(row.texts), 1));
            add_to_sample(row);
        }
    }
    if (traits_.commented_header.size() != this->width()) traits_.commented_header.clear();
    for (int seen = 0; seen < 4 * rows_to_examine && !text.unread().empty(); ++seen) {
        if (!take_row(text, scanner, row) || !has_right_width(row)) continue;
        row.texts.resize(this->width());
        if (!add_to_sample(row)) break;
    }
}

bool DelimitedTable::take_row(TextReader& text, RowScanner& scanner, TableRow& row) const {
    using enum RowScanner::Found;
    row.line = text.lines_taken() + 1;
    for (;;) {
        const auto scanned = rows_ == Rows::Lists ? scanner.scan_list(text.unread(), row.texts)
                                                  : scanner.scan(text.unread(), row.texts);
        if (scanned.found == Row || scanned.found == Nothing) {
            text.take(scanned.bytes, scanned.lines);
            return scanned.found == Row;
        }
        if (scanned.found == TooManyCells) {
            throw error_at(
                row.line,
                tr("this row has more than the limit of %1 cells.", grouped(limits::columns)), {});
        }
        if (scanned.found == StrayQuote || text.unread().size() > limits::line_bytes ||
            !text.read_more()) {
            throw error_at(row.line, tr("a quotation mark is never closed."), {});
        }
    }
}

bool DelimitedTable::has_right_width(const TableRow& row) const {
    return row.texts.size() >= width() && filled_width(row.texts) <= width();
}

std::string DelimitedTable::remedy_for_width(const TableRow& row) const {
    if (traits_.is_ragged &&
        (traits_.separator == ' ' || starts_with_number(sample_.front().cells[0]))) {
        return tr(
            "If each row is a node and its neighbours or its labels, say so with --table "
            "FILE=adjacency or FILE=label-lists.");
    }
    if (sample_.size() > 1 || row.texts.size() != width() + 1) return {};
    return tr("Give every column a heading; in R's write.table, with col.names=NA.");
}

void DelimitedTable::read(bool skip_first_row, const Visitors& visit,
                          const Progress& progress) const {
    TextReader text(file_, progress);
    RowScanner scanner(traits_.separator);
    TableRow row;
    const auto first_line = sample_.front().line;
    const auto visit_row = [&] {
        if (!take_row(text, scanner, row) || row.line < first_line) return;
        if (lacks_first_heading_ && row.line == first_line) row.texts.insert(row.texts.begin(), "");
        if (!has_right_width(row)) {
            throw error_at(row.line,
                           tr("this row has %1 cells, but line %2 has %3.", row.texts.size(),
                              first_line, width()),
                           remedy_for_width(row));
        }
        row.texts.resize(width());
        if (row.line > first_line || !skip_first_row) visit.row(row);
    };
    while (text.lines_taken() < first_line && has_text(text)) visit_row();

    IntegerPairParser parser(traits_.separator, width());
    while (has_text(text)) {
        if (visit.pairs && visit.pair_columns[1] == 1 && rows_ == Rows::EqualInLength &&
            parser.parse(text.unread())) {
            for (const auto& [values, largest] : parser.pieces()) {
                visit.pairs({values, largest, text.lines_taken() + 1, text.fraction_read()});
                text.take(0, std::ssize(values) / 2);
            }
            text.take(text.unread().size(), 0);
        }
        while (!text.unread().empty()) visit_row();
    }
}

}  // namespace edgewise
