#pragma once

#include <memory>

#include "core/data/formats/table.h"

namespace edgewise {

/// The rows of several tables that have headers, one table after another, under all their headings.
/// A cell is empty where its table lacks the column. Lines are counted on from table to table.
class StackedTable final : public Table {
public:
    /// Headings with the same `key_of` are one column, which keeps the first of them.
    StackedTable(std::vector<std::shared_ptr<const Table>> parts,
                 const std::function<std::string(const std::string&)>& key_of);

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;
    InputError error_at(std::int64_t line, const std::string& fault,
                        const std::string& remedy) const override;

private:
    struct Part {
        std::shared_ptr<const Table> table;
        /// Where each of its columns goes.
        std::vector<std::size_t> places = {};
        /// Known once the parts before it have been read.
        mutable std::int64_t lines_before = INT64_MAX;
    };

    std::vector<Part> parts_;
};

}  // namespace edgewise
