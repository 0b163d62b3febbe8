#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "core/data/formats/table.h"

namespace edgewise {

/// Cuts delimited text into rows of cells. The text has "\n" after every line.
class RowScanner {
public:
    enum class Found : std::uint8_t {
        Row,
        /// A blank row or a comment.
        Nothing,
        /// A quoted cell goes on beyond the text.
        OpenQuote,
        /// A quotation mark that runs over several lines closes in the middle of a cell.
        StrayQuote,
        TooManyCells,
    };
    struct Scanned {
        Found found = Found::Row;
        std::size_t bytes = 0;
        std::int64_t lines = 0;
    };

    /// The separator ' ' stands for any run of spaces and tabs.
    explicit RowScanner(char separator) : separator_(separator) {}

    /// The row at the start of `text`. Its cells last until the next call, and as long as `text`.
    Scanned scan(std::string_view text, std::vector<std::string_view>& cells);

    /// The same for a line that holds an ID and then any number of items, as two cells.
    Scanned scan_list(std::string_view text, std::vector<std::string_view>& cells);

private:
    bool ends_cell(char letter) const {
        return letter == separator_ || letter == '\n' || (separator_ == ' ' && letter == '\t');
    }
    Found scan_quoted(std::string_view text, Scanned& scanned, std::string_view& cell);
    std::string_view tidied(std::string_view cell);

    char separator_;
    /// Cells that differ from their text in the file.
    std::deque<std::string> rewritten_;
};

/// The number of cells up to the last one that is not empty.
std::size_t filled_width(std::span<const std::string_view> cells);

}  // namespace edgewise
