#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <variant>
#include <vector>

#include "core/data/formats/typed_column.h"

namespace edgewise {

using ByteSink = std::function<void(std::string_view)>;

enum class TableFormat : std::uint8_t { Csv, Parquet, Arrow };

/// The format that the file's name asks for, if it asks for one.
std::optional<TableFormat> table_format_of(const std::filesystem::path& file);

struct ColumnHeading {
    std::string name;
    ColumnType type = ColumnType::Text;
};

/// Its type must be that of its column, unless it is the first, which stands for a missing value.
using CellValue = std::variant<std::monostate, std::string_view, std::int64_t, float, double>;

/// Takes a table's cells, row by row.
class TableWriter {
public:
    TableWriter() = default;
    TableWriter(const TableWriter&) = delete;
    TableWriter& operator=(const TableWriter&) = delete;
    virtual ~TableWriter() = default;

    virtual void add(const CellValue& value) = 0;
    virtual void finish() = 0;
};

/// `sink` gets the file piece by piece, and must outlive the writer.
std::unique_ptr<TableWriter> table_writer(TableFormat format,
                                          std::span<const ColumnHeading> columns,
                                          const ByteSink& sink);

std::string cell_text(const CellValue& value);

/// The names of nodes, graphs or classes, as the values of a column. If all are integers, so is the
/// column, and it then joins with the user's own tables.
class NameColumn {
public:
    /// Without names, each is its index.
    explicit NameColumn(std::vector<std::string> names = {});

    ColumnType type() const { return texts_.empty() ? ColumnType::Integer : ColumnType::Text; }
    bool has_names() const { return !texts_.empty() || !numbers_.empty(); }
    CellValue operator[](std::int64_t index) const;

private:
    std::vector<std::string> texts_;
    std::vector<std::int64_t> numbers_;
};

/// Writes a small table atomically: as Parquet or Arrow if the file's name asks for that, and
/// otherwise as it is.
void write_table_file(const std::filesystem::path& file, std::string_view csv);

}  // namespace edgewise
