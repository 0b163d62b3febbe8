#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/base/mapped_file.h"

namespace edgewise {

struct TableRow {
    /// Unquoted, and without the blanks around them.
    std::vector<std::string> cells;
    std::int64_t line = 0;
};

/// Reads delimited text row by row. It works out the encoding and the separator (comma,
/// semicolon, tab, bar or blanks), and passes over blank rows, comments and title rows.
/// Whether the first row is a header is for the caller to judge.
class TableReader {
public:
    explicit TableReader(const std::filesystem::path& path);
    TableReader(const TableReader&) = delete;
    TableReader& operator=(const TableReader&) = delete;

    const std::filesystem::path& path() const { return path_; }
    char separator() const { return separator_; }
    const TableRow& first_row() const { return first_row_; }
    /// How many rows above the table were taken for titles.
    int title_rows() const { return title_rows_; }

    /// False at the end. Every row has as many cells as the first; any other is an error.
    bool next(TableRow& row);
    bool is_at_end() const;
    /// Makes `next` start again from the first row, or from the one after it.
    void rewind(bool skip_first_row);
    double fraction_read() const { return double(cursor_.offset) / double(text_.size()); }

    /// An error that names this file and the line.
    InputError error_at(std::int64_t line, const std::string& fault, std::string remedy = {}) const;

private:
    struct Cursor {
        std::size_t offset = 0;
        std::int64_t line = 1;
    };
    struct Agreement {
        std::size_t width = 0;
        double share = 0;
    };

    bool read_row(Cursor& cursor, char separator, TableRow& row) const;
    void read_cell(Cursor& cursor, char separator, std::string& cell) const;
    void read_quoted(Cursor& cursor, std::string& cell) const;
    Agreement usual_width(char separator) const;
    std::size_t choose_separator();
    void find_first_row(std::size_t width);

    std::filesystem::path path_;
    MappedFile file_;
    std::optional<std::string> recoded_;
    std::string_view text_;
    char separator_ = ',';
    Cursor start_;
    Cursor cursor_;
    TableRow first_row_;
    int title_rows_ = 0;
};

/// A cell for a comma-separated file: quoted if need be, and never a spreadsheet formula.
std::string csv_text_cell(std::string_view text);

}  // namespace edgewise
