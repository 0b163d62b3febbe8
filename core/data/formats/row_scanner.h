#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "core/data/formats/table.h"

namespace edgewise {

/// Splits delimited text into rows of cells. Every line of the text must end with "\n".
class RowScanner {
public:
    enum class Found : std::uint8_t {
        Row,
        /// A blank row or a comment.
        Nothing,
        /// A quoted cell continues past the end of the text.
        OpenQuote,
        /// A quoted cell that spans several lines has more text after its closing quotation mark.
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

    /// Scans the row at the start of `text`. The cells point into `text` or into the scanner, and
    /// are valid until the next call.
    Scanned scan(std::string_view text, std::vector<std::string_view>& cells);

    /// Like `scan`, for a line of an ID and any number of items. Gives two cells: the ID and a
    /// list.
    Scanned scan_list(std::string_view text, std::vector<std::string_view>& cells);

private:
    bool ends_cell(char letter) const {
        return letter == separator_ || letter == '\n' || (separator_ == ' ' && letter == '\t');
    }
    Found scan_quoted(std::string_view text, Scanned& scanned, std::string_view& cell);
    std::string_view tidied(std::string_view cell);

    char separator_;
    /// Storage for cells that had to be unquoted or normalised.
    std::deque<std::string> rewritten_;
};

/// The number of cells up to the last one that is not empty.
std::size_t filled_width(std::span<const std::string_view> cells);

}  // namespace edgewise
