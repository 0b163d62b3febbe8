#pragma once

#include <memory>

#include "core/data/formats/table.h"

// Spark, Dask, DuckDB and warehouses write one table as a folder of files, such as
// edges/part-00000.parquet, or edges/year=2024/part-00000.csv.
namespace edgewise {

struct TablePart {
    InputFile file;
    /// From the folders that it lies in: "year=2024" gives every row a column "year".
    std::vector<std::pair<std::string, std::string>> keys = {};
};

/// Empty unless the folder or archive is one table.
std::vector<TablePart> table_parts(const InputFile& folder);

/// Whether this is such a folder. It does not look into an archive.
bool is_folder_of_parts(const InputFile& file);

/// The parts' rows, in the order of the files' names. Only one part is open at a time. The columns
/// are those of the first part, and later text files may repeat its header or lack it.
class PartedTable final : public Table {
public:
    using Opener = std::function<std::shared_ptr<const Table>(const InputFile&)>;

    PartedTable(const InputFile& folder, Opener open);

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;
    std::int64_t estimated_rows() const override;
    InputError error_at(std::int64_t line, const std::string& fault,
                        const std::string& remedy) const override;

private:
    struct Layout {
        bool has_header = false;
        /// For each column of the first part, its place in this one.
        std::vector<std::optional<std::size_t>> places = {};
        bool is_as_first = true;
    };

    Layout layout_of(const Table& part, bool first_is_header) const;

    Opener open_;
    std::vector<TablePart> parts_;
    std::shared_ptr<const Table> first_;
    /// For each part that has been reached, the number of lines before it.
    mutable std::vector<std::int64_t> lines_before_{0};
};

}  // namespace edgewise
