#pragma once

#include "core/data/formats/row_scanner.h"
#include "core/data/formats/text_reader.h"

namespace edgewise {

/// CSV and its relatives. It works out the separator (comma, semicolon, tab, bar or blanks), and
/// passes over blank rows, comments and title rows.
class DelimitedTable final : public Table {
public:
    enum class Rows : std::uint8_t {
        /// A row of another length than the first is an error.
        EqualInLength,
        /// Each has an ID and then any number of items, which make one marked list.
        Lists,
    };

    explicit DelimitedTable(InputFile file, Rows rows = Rows::EqualInLength);

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;

private:
    struct Agreement {
        std::size_t width = 1;
        double share = 0;
        /// Whether only titles above the table differ.
        bool is_unanimous = false;
    };

    Agreement choose_separator(std::string_view head);
    Agreement usual_width(std::string_view head, char separator) const;
    bool is_title(const TableRow& row, std::size_t width) const;
    void take_sample(TextReader& text, std::size_t width);
    void find_commented_header(std::string_view line);
    /// Takes a row, a blank line or a comment from text that is not empty. True if it was a row.
    bool take_row(TextReader& text, RowScanner& scanner, TableRow& row) const;
    bool has_right_width(const TableRow& row) const;
    std::string remedy_for_width(const TableRow& row) const;

    Rows rows_;
    /// R's write.table has none above its row names.
    bool lacks_first_heading_ = false;
};

}  // namespace edgewise
