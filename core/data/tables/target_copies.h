#pragma once

#include "core/data/tables/copy_finder.h"

#include <map>

namespace edgewise {

/// Looks for columns that are a target in other units, rounded, or cut into bands: those that never
/// fall, or never rise, as the target rises. A sample of the rows is enough to tell.
class TargetCopyFinder {
public:
    static constexpr std::int64_t most_rows = 1000;

    /// The cells that are not zero.
    void add(std::span<const float> targets, std::span<const CopyFinder::Cell> row);
    bool has_enough_rows() const;
    std::vector<CopyFinder::Copy> copies() const;

private:
    std::vector<std::vector<float>> targets_;
    /// By column: the rows in which it is not zero, and its values there.
    std::map<std::int32_t, std::vector<std::pair<std::size_t, double>>> columns_;
    std::size_t cells_ = 0;
};

}  // namespace edgewise
