#pragma once

#include "core/data/formats/arrow_library.h"
#include "core/data/formats/table.h"

namespace edgewise {

/// Whether the file's name says that it is Parquet, Arrow IPC or Feather.
bool is_arrow_file(const InputFile& file);

/// Such a file as a table whose columns keep their types. Its lines are its rows, from 1. The index
/// of a pandas data frame comes first, as it would in CSV.
class ArrowTable final : public Table {
public:
    ArrowTable(InputFile file, const Progress& progress);

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;
    std::int64_t estimated_rows() const override { return rows_; }
    InputError error_at(std::int64_t line, const std::string& fault,
                        const std::string& remedy) const override;

private:
    using BatchVisitor = std::function<void(TableRow& row, std::int64_t rows)>;

    /// Calls Arrow, and blames the file for its errors.
    auto asking_arrow(const auto& call) const;
    void put_index_first(const ArrowReader& reader, std::vector<ColumnHeading>& columns);
    /// The visitor gets a row that has the batch's columns, and the line before the batch.
    void for_each_batch(std::int64_t most_rows, const BatchVisitor& visit) const;

    FileDescriptor descriptor_;
    std::int64_t rows_ = 0;
    /// For each column, its place in the file. A place beyond those stands for `range_`.
    std::vector<std::size_t> places_;
    /// pandas stores an index such as 1, 2, 3… only as its start and its step.
    std::optional<std::pair<std::uint64_t, std::uint64_t>> range_;
};

}  // namespace edgewise
