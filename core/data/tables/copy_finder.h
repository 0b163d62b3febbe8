#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace edgewise {

/// Finds feature columns that leak a label because they are the label in another coding. Each row
/// is compared with the first row of its class. A column that differs is ruled out, which happens
/// quickly for most columns.
class CopyFinder {
public:
    struct Cell {
        std::int32_t column = 0;
        /// NaN is a missing value.
        double value = 0;
    };

    /// `class_sizes` counts, for each class, the rows that will be added.
    CopyFinder(std::int64_t columns, std::vector<std::int64_t> class_sizes);

    /// `row` holds the non-zero cells, sorted by column.
    void add(std::int32_t label, std::span<const Cell> row);
    /// Whether any column could still turn out to be a copy.
    bool has_candidates() const;

    struct Copy {
        std::vector<std::int32_t> columns;
        /// The logarithm of the odds against such a match by chance.
        double evidence = 0;
    };
    /// Call this after all rows have been added.
    std::vector<Copy> copies() const;

private:
    /// A class's value in one column, and how often it is missing. Unlisted columns are all zero.
    struct Usual {
        std::int32_t column = 0;
        double value = 0;
        std::int64_t gaps = 0;
    };

    /// The classes that share one value of a column, and their row counts.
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
