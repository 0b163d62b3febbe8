#pragma once

#include <memory>

#include "core/data/formats/table.h"

namespace edgewise {

/// The rows of a table that have `value` in `column`, with the table's header if it has one.
class FilteredTable final : public Table {
public:
    FilteredTable(std::shared_ptr<const Table> whole, bool has_header, std::size_t column,
                  std::string value, const Progress& progress);

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;
    InputError error_at(std::int64_t line, const std::string& fault,
                        const std::string& remedy) const override {
        return whole_->error_at(line, fault, remedy);
    }

private:
    std::shared_ptr<const Table> whole_;
    std::size_t column_;
    std::string value_;
};

}  // namespace edgewise
