#pragma once

#include <span>

#include "core/data/formats/table.h"

namespace edgewise {

/// What the first rows of a column look like. The counts leave out missing cells.
struct ColumnSample {
    ColumnSample(std::span<const SampleRow> rows, std::size_t column);

    int filled = 0;
    int distinct = 0;
    int numbers = 0;
    int fractions = 0;
    int zeros_and_ones = 0;
    /// Cells that are lists according to the file's format or their brackets.
    int marked_lists = 0;
    /// The most numbers that one cell lists.
    std::size_t longest_number_list = 0;

    bool repeats() const { return 2 * distinct <= filled; }
    bool holds_flags() const { return zeros_and_ones == filled; }
    bool could_be_ids() const {
        return marked_lists == 0 && fractions == 0 && !repeats() &&
               (zeros_and_ones < filled || distinct == filled);
    }
    bool could_be_classes() const { return filled > 0 && fractions == 0 && repeats(); }

    /// Whether the cells are lists. "1,5" may be a decimal and "12 345 678" a telephone number, so
    /// a list without brackets must be long, or have a heading that suggests features.
    bool holds_lists(std::string_view heading) const;
};

}  // namespace edgewise
