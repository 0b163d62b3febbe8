#include "core/data/formats/table_writer.h"

#include <cmath>

#include "core/base/atomic_file.h"
#include "core/data/formats/arrow_library.h"
#include "core/data/formats/table.h"

namespace edgewise {
namespace {

class CsvWriter final : public TableWriter {
public:
    CsvWriter(std::span<const ColumnHeading> columns, const ByteSink& sink)
        : width_(columns.size()), sink_(sink) {
        for (const auto& column : columns) append(csv_text_cell(column.name));
    }

    void add(const CellValue& value) override {
        const auto text = cell_text(value);
        // A name such as -5 is not a formula, and marking it as text would break a join on it.
        const bool is_plain = !std::holds_alternative<std::string_view>(value) ||
                              std::isfinite(parse_real(text).value_or(NAN));
        append(is_plain ? text : csv_text_cell(text));
    }
    void finish() override { sink_(std::exchange(text_, {})); }

private:
    void append(const std::string& cell) {
        constexpr std::size_t piece_bytes = 1U << 16U;
        text_ += cell;
        text_ += ++cells_ % width_ == 0 ? '\n' : ',';
        if (text_.size() >= piece_bytes) sink_(std::exchange(text_, {}));
    }

    std::size_t width_;
    const ByteSink& sink_;
    std::size_t cells_ = 0;
    std::string text_;
};

}  // namespace

std::optional<TableFormat> table_format_of(const std::filesystem::path& file) {
    const auto ending = lowercase(file.extension().string());
    if (ending == ".csv") return TableFormat::Csv;
    if (is_one_of(ending, {".parquet", ".parq", ".pq"})) return TableFormat::Parquet;
    if (is_one_of(ending, {".arrow", ".feather", ".ipc"})) return TableFormat::Arrow;
    return std::nullopt;
}

std::unique_ptr<TableWriter> table_writer(TableFormat format,
                                          std::span<const ColumnHeading> columns,
                                          const ByteSink& sink) {
    if (format == TableFormat::Csv) return std::make_unique<CsvWriter>(columns, sink);
    return arrow_library().write(format, columns, sink);
}

std::string cell_text(const CellValue& value) {
    return std::visit(
        []<typename T>(const T& held) {
            if constexpr (std::is_same_v<T, std::monostate>) {
                return std::string();
            } else {
                return to_text(held);
            }
        },
        value);
}

NameColumn::NameColumn(std::vector<std::string> names) {
    for (const auto& name : names) {
        const auto number = parse_integer(name);
        if (!number || to_text(*number) != name) break;
        numbers_.push_back(*number);
    }
    if (numbers_.size() == names.size()) return;
    numbers_ = {};
    texts_ = std::move(names);
}

CellValue NameColumn::operator[](std::int64_t index) const {
    if (!texts_.empty()) return std::string_view(texts_[index]);
    return numbers_.empty() ? index : numbers_[index];
}

void write_table_file(const std::filesystem::path& file, std::string_view csv) {
    const auto format = table_format_of(file).value_or(TableFormat::Csv);
    if (format == TableFormat::Csv) {
        write_file(file, csv);
    } else {
        write_file(file, arrow_library().convert_csv(format, csv));
    }
}

}  // namespace edgewise
