#pragma once

#include "core/data/tables/copy_finder.h"

#include <map>

namespace edgewise {

/// Finds columns that leak a regression target: the target in other units, rounded or binned. These
/// are the columns that are monotonic in the target. A sample of the rows is enough.
class TargetCopyFinder {
public:
    static constexpr std::int64_t most_rows = 1000;

    /// `row` holds the non-zero cells.
    void add(std::span<const float> targets, std::span<const CopyFinder::Cell> row);
    bool has_enough_rows() const;
    std::vector<CopyFinder::Copy> copies() const;

private:
    std::vector<std::vector<float>> targets_;
    /// For each column, the (row, value) pairs of its non-zero cells.
    std::map<std::int32_t, std::vector<std::pair<std::size_t, double>>> columns_;
    std::size_t cells_ = 0;
};

}  // namespace edgewise
