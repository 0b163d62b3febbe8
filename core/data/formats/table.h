#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/formats/input_file.h"

namespace edgewise {

/// Cells are unquoted and trimmed. They are valid only during the visitor's call.
struct TableRow {
    std::vector<std::string_view> cells;
    std::int64_t line = 0;
};

struct SampleRow {
    std::vector<std::string> cells;
    std::int64_t line = 0;
};

/// The first two cells of a run of consecutive lines, all of which are non-negative integers.
struct IntegerPairs {
    std::span<const std::int64_t> values;
    std::int64_t largest = 0;
    std::int64_t first_line = 0;
    double fraction_read = 0;
};

/// Rows of equal length. Each `read` streams them from the file again.
class Table {
public:
    explicit Table(InputFile file) : file_(std::move(file)) {}
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    virtual ~Table() = default;

    const InputFile& file() const { return file_; }
    /// The first rows, of which there is at least one.
    const std::vector<SampleRow>& sample() const { return sample_; }
    std::size_t width() const { return sample_.front().cells.size(); }

    /// What the file's format reveals about the table.
    struct Traits {
        /// True if the format guarantees a header. Otherwise the caller must guess.
        bool has_header = false;
        /// ' ' stands for any run of blanks.
        char separator = 0;
        int title_rows = 0;
        /// Whether the first rows vary so much in length that they may be lists.
        bool is_ragged = false;
        /// The cells of a comment just above the first row, if it has one cell for each column.
        std::vector<std::string> commented_header;
        /// The file names, if the table concatenates several files.
        std::vector<std::string> stacked_files;
    };
    const Traits& traits() const { return traits_; }

    struct Visitors {
        std::function<void(const TableRow&)> row;
        /// An optional fast path: runs of rows that start with two integers go here instead of to
        /// `row`.
        std::function<void(const IntegerPairs&)> pairs = {};
    };
    virtual void read(bool skip_first_row, const Visitors& visit,
                      const Progress& progress) const = 0;

    /// An error that names the file and a row's place in it.
    virtual InputError error_at(std::int64_t line, const std::string& fault,
                                const std::string& remedy) const;

protected:
    /// False once the sample is large enough.
    bool add_to_sample(const TableRow& row);

    InputFile file_;
    std::vector<SampleRow> sample_;
    Traits traits_;
};

/// A "marked list" is a cell that the format knows to be a list. This precedes each of its items.
inline constexpr char list_mark = '\x1F';

/// The items of a marked list, or of text such as "1,2,3", "[0.5 1.5]" or "a|b".
void split_list(std::string_view cell, std::vector<std::string_view>& items);

/// A cell as shown in a message or a preview, shortened if it is long.
std::string shown_cell(std::string_view cell);

/// Formats a CSV cell: quoted if necessary, and escaped so that a spreadsheet sees no formula.
std::string csv_text_cell(std::string_view text);

}  // namespace edgewise
