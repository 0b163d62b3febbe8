#include "core/data/formats/csv_array.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

class CsvNumbers {
public:
    CsvNumbers(const InputFile& file, const Progress& progress, std::int64_t rows)
        : text_(file, progress), rows_(rows) {
        text_.read_more();
        const auto first = text_.unread().substr(0, text_.unread().find('\n'));
        width_ = std::ranges::count(first, ',') + 1;
    }

    std::int64_t width() const { return width_; }

    double next() {
        if (cells_left_ == 0) start_row();
        const auto cell = line_.substr(0, line_.find(','));
        if ((--cells_left_ == 0) != (cell.size() == line_.size()))
            throw text_.error(tr("this row does not have the %1 cells of the first.", width_));
        line_.remove_prefix(std::min(cell.size() + 1, line_.size()));
        const auto number = cell.empty() || cell == "\"\"" ? NAN : parse_real(trimmed(cell));
        if (!number) throw text_.error(tr("'%1' is not a number.", excerpt(cell)));
        if (cells_left_ == 0 && text_.lines_taken() == rows_ && has_more_text())
            throw text_.error(
                tr("there are more than the %1 rows that were announced.", grouped(rows_)));
        return *number;
    }

private:
    bool has_more_text() {
        while (const auto line = text_.next_line()) {
            if (!trimmed(*line).empty()) return true;
        }
        return false;
    }

    void start_row() {
        const auto line = text_.next_line();
        if (!line) {
            throw text_.error(
                tr("the file ends before the %1 rows that were announced.", grouped(rows_)));
        }
        line_ = *line;
        cells_left_ = width_;
    }

    TextReader text_;
    std::int64_t rows_;
    std::int64_t width_ = 0;
    std::string_view line_;
    std::int64_t cells_left_ = 0;
};

/// Blank lines at the end do not count.
std::int64_t count_lines(const InputFile& file, const Progress& progress) {
    TextReader text(file, progress);
    std::int64_t count = 0;
    while (const auto line = text.next_line()) {
        if (!trimmed(*line).empty()) count = text.lines_taken();
    }
    return count;
}

}  // namespace

void add_csv_array(ArraySet& arrays, const std::string& key, const InputFile& file,
                   std::optional<std::int64_t> rows, const Progress& progress) {
    arrays.add(key, file.path(), [=] {
        ArrayLayout layout{"<f8", {rows ? *rows : count_lines(file, progress)}};
        const auto numbers = std::make_shared<CsvNumbers>(file, progress, layout.shape[0]);
        if (numbers->width() > 1) layout.shape.push_back(numbers->width());
        const auto source = [numbers](char* buffer, std::size_t size) {
            for (std::size_t at = 0; at < size; at += sizeof(double)) {
                const double number = numbers->next();
                std::memcpy(buffer + at, &number, sizeof(number));
            }
        };
        return OpenedArray{layout, source, layout.bytes()};
    });
}

}  // namespace edgewise
