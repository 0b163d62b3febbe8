#pragma once

#include <memory>

#include "core/data/formats/table.h"

namespace edgewise {

/// Concatenates tables that have headers, under the union of their headings. A cell is empty if its
/// table lacks the column. Line numbers continue from one table to the next.
class StackedTable final : public Table {
public:
    /// Headings with the same `key_of` are merged into one column, under the first such heading.
    StackedTable(std::vector<std::shared_ptr<const Table>> parts,
                 const std::function<std::string(const std::string&)>& key_of);

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;
    InputError error_at(std::int64_t line, const std::string& fault,
                        const std::string& remedy) const override;

private:
    struct Part {
        std::shared_ptr<const Table> table;
        /// For each of the part's columns, its index in the stacked table.
        std::vector<std::size_t> places = {};
        /// Known once the parts before it have been read.
        mutable std::int64_t lines_before = INT64_MAX;
    };

    std::vector<Part> parts_;
};

}  // namespace edgewise
