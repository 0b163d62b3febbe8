#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace edgewise {

/// Looks for columns that are one label under another coding. Each row is compared with the first
/// of its class, and a column that differs there is out of the question, as most soon are.
class CopyFinder {
public:
    struct Cell {
        std::int32_t column = 0;
        /// NaN is a gap.
        double value = 0;
    };

    /// `class_sizes` counts the rows that will be added.
    CopyFinder(std::int64_t columns, std::vector<std::int64_t> class_sizes);

    /// The cells that are not zero, in ascending order of their columns.
    void add(std::int32_t label, std::span<const Cell> row);
    /// Whether more rows could still show a copy.
    bool has_candidates() const;

    struct Copy {
        std::vector<std::int32_t> columns;
        /// The logarithm of the odds against such a match by chance.
        double evidence = 0;
    };
    /// Once all rows have been added.
    std::vector<Copy> copies() const;

private:
    /// What a class has in a column. A column that it does not list is zero throughout.
    struct Usual {
        std::int32_t column = 0;
        double value = 0;
        std::int64_t gaps = 0;
    };

    /// The classes that have each of a column's values, and their rows.
    struct Group {
        std::vector<std::int32_t> classes;
        std::int64_t rows = 0;
        std::int64_t rows_of_largest_class = 0;
    };
    std::vector<Group> groups_of(std::int32_t column) const;

    std::vector<std::int64_t> sizes_;
    std::vector<bool> is_seen_;
    std::vector<bool> is_out_;
    std::int64_t columns_left_;
    std::vector<std::vector<Usual>> usual_;
    std::vector<Usual> merged_;
};

}  // namespace edgewise
