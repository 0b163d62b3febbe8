#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/formats/input_file.h"

namespace edgewise {

/// Cells are unquoted, and without the blanks around them. They last while the row is visited.
struct TableRow {
    std::vector<std::string_view> cells;
    std::int64_t line = 0;
};

struct SampleRow {
    std::vector<std::string> cells;
    std::int64_t line = 0;
};

/// The first two cells of consecutive lines, where all of them are plain whole numbers.
struct IntegerPairs {
    std::span<const std::int64_t> values;
    std::int64_t largest = 0;
    std::int64_t first_line = 0;
    double fraction_read = 0;
};

/// Rows of equal length, streamed from a file as often as they are needed.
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

    /// What the format shows beyond the cells.
    struct Traits {
        /// Otherwise the caller must judge whether the first row is a header.
        bool has_header = false;
        /// ' ' stands for any run of blanks.
        char separator = 0;
        int title_rows = 0;
        /// Whether the first rows differ so much in length that they may be lists.
        bool is_ragged = false;
        /// The cells of a comment right above the first row, if there are as many.
        std::vector<std::string> commented_header;
        /// The names of the files, if its rows come from several.
        std::vector<std::string> stacked_files;
    };
    const Traits& traits() const { return traits_; }

    struct Visitors {
        std::function<void(const TableRow&)> row;
        /// If given, it gets whatever stretches of rows it can, many times faster.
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

/// Stands before each item of a cell that its format knows to be a list.
inline constexpr char list_mark = '\x1F';

/// The items of a marked list, or of text such as "1,2,3", "[0.5 1.5]" or "a|b".
void split_list(std::string_view cell, std::vector<std::string_view>& items);

/// A cell as a message or a preview shows it.
std::string shown_cell(std::string_view cell);

/// A cell for a comma-separated file: quoted if need be, and never a spreadsheet formula.
std::string csv_text_cell(std::string_view text);

}  // namespace edgewise
