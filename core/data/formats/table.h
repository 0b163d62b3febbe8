#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/formats/input_file.h"
#include "core/data/formats/typed_column.h"

namespace edgewise {

struct SampleRow {
    std::vector<std::string> cells;
    std::int64_t line = 0;
};

/// Cells are unquoted and trimmed. They are valid only during the visitor's call. A cell of a typed
/// column is printed only if its text is asked for.
struct TableRow {
    std::vector<std::string_view> texts;
    std::int64_t line = 0;
    /// The column that holds each cell. It is null, or absent, for a cell in `texts`.
    std::vector<const TypedColumn*> typed = {};
    /// This row's place in those columns.
    std::int64_t typed_row = 0;

    static TableRow viewing(const SampleRow& row) {
        return {{row.cells.begin(), row.cells.end()}, row.line};
    }

    const TypedColumn* typed_column(std::size_t column) const {
        return column < typed.size() ? typed[column] : nullptr;
    }
    std::string_view operator[](std::size_t column) const {
        const auto* own = typed_column(column);
        return own != nullptr ? own->text(typed_row) : texts[column];
    }
    /// Empty unless the cell's type is numeric, and a float can hold its value.
    std::optional<double> typed_number(std::size_t column) const;
    /// Empty unless the cell has this type.
    std::optional<std::int64_t> typed_integer(std::size_t column, ColumnType type) const {
        const auto* own = typed_column(column);
        return own != nullptr ? own->integer(typed_row, type) : std::nullopt;
    }
    /// Whether it repeats the header, as a row of joined text files may.
    bool repeats(std::span<const std::string> headings) const;

    void clear() {
        texts.clear();
        typed.clear();
    }
    void set(std::size_t column, std::string_view text) {
        texts[column] = text;
        if (column < typed.size()) typed[column] = nullptr;
    }
    void append(std::string_view text) { texts.push_back(text); }
    void append(const TableRow& from, std::size_t column);
};

/// An ID is a plain number if it has up to 18 digits and no sign.
inline constexpr std::int64_t largest_plain_number = 999'999'999'999'999'999;

/// Two cells of a run of consecutive lines, all of which are plain numbers.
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
        /// For as many of the first columns as the format declares a type for.
        std::vector<ColumnType> types;
    };
    const Traits& traits() const { return traits_; }
    ColumnType type_of(std::size_t column) const {
        return column < traits_.types.size() ? traits_.types[column] : ColumnType::Untyped;
    }
    /// Without reading them all. It is 0 if there is no telling.
    virtual std::int64_t estimated_rows() const { return 0; }

    using RowVisitor = std::function<void(const TableRow&)>;
    struct Visitors {
        RowVisitor row;
        /// An optional fast path: runs of rows with plain numbers in `pair_columns`, which ascend,
        /// may go here instead of to `row`.
        std::function<void(const IntegerPairs&)> pairs = {};
        std::array<std::size_t, 2> pair_columns = {0, 1};
    };
    virtual void read(bool skip_first_row, const Visitors& visit,
                      const Progress& progress) const = 0;

    /// An error that names the file and a row's place in it.
    virtual InputError error_at(std::int64_t line, const std::string& fault,
                                const std::string& remedy) const;

protected:
    /// False once the sample is large enough.
    bool add_to_sample(const TableRow& row);
    /// Fills the sample with the rows that `pass` gives to its visitor, and ends the pass early.
    void sample_from(const std::function<void(const RowVisitor&)>& pass);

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
