#pragma once

#include <memory>

#include "core/data/formats/table.h"

namespace edgewise {

/// Another table's rows, with some left out or changed. A header stays as it is.
class EditedTable final : public Table {
public:
    /// Gets each row and its index from 0, and returns whether to keep it. Each pass over the table
    /// uses its own copy of the function.
    using Edit = std::function<bool(TableRow& row, std::int64_t index)>;

    /// If there is an `added_heading`, `edit` must append a cell to each row.
    EditedTable(std::shared_ptr<const Table> whole, bool has_header, Edit edit,
                const Progress& progress, const std::string& added_heading = {});

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;
    InputError error_at(std::int64_t line, const std::string& fault,
                        const std::string& remedy) const override {
        return whole_->error_at(line, fault, remedy);
    }

    /// Known once the table has been read to its end.
    std::int64_t rows_left_out() const { return rows_left_out_; }

private:
    void read_body(bool has_header, const RowVisitor& visit, const Progress& progress) const;

    std::shared_ptr<const Table> whole_;
    Edit edit_;
    mutable std::int64_t rows_left_out_ = 0;
};

}  // namespace edgewise
