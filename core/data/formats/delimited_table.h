#pragma once

#include "core/data/formats/row_scanner.h"
#include "core/data/formats/text_reader.h"

namespace edgewise {

/// CSV, TSV and similar text. The reader detects the separator (comma, semicolon, tab, bar or
/// spaces), and skips blank rows, comments and title rows.
class DelimitedTable final : public Table {
public:
    enum class Rows : std::uint8_t {
        /// Every row must have as many cells as the first.
        EqualInLength,
        /// Each row is an ID and any number of items. The items become one cell (see `list_mark`).
        Lists,
    };

    explicit DelimitedTable(InputFile file, Rows rows = Rows::EqualInLength);

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;
    std::int64_t estimated_rows() const override { return estimated_rows_; }

private:
    struct Agreement {
        std::size_t width = 1;
        double share = 0;
        /// Whether all rows have this width, apart from titles above the table.
        bool is_unanimous = false;
    };

    Agreement choose_separator(std::string_view head);
    Agreement usual_width(std::string_view head, char separator) const;
    bool is_title(const TableRow& row, std::size_t width) const;
    void take_sample(TextReader& text, std::size_t width);
    void find_commented_header(std::string_view line);
    /// Consumes one row, blank line or comment; `text` must not be empty. True if it was a row.
    bool take_row(TextReader& text, RowScanner& scanner, TableRow& row) const;
    bool has_right_width(const TableRow& row) const;
    std::string remedy_for_width(const TableRow& row) const;

    Rows rows_;
    std::int64_t estimated_rows_ = 0;
    /// R's write.table writes no heading for its column of row names.
    bool lacks_first_heading_ = false;
};

}  // namespace edgewise
