#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Tells two kinds of list apart: a vector of values, such as "0,1,0,1", and a list of the indices
/// that are set, such as "1,3".
class ListShape {
public:
    ListShape(const PlannedTable& plan, std::size_t column) : plan_(plan), column_(column) {}

    void observe(std::span<const std::string_view> items, std::int64_t line);
    /// Enough for a list of numbers, once the lists are known to hold values.
    void observe_length(std::size_t length, std::int64_t line);

    bool is_uniform() const { return odd_line_ == 0; }
    bool is_numeric() const { return text_line_ == 0; }
    /// Whether any item is fractional or negative, and so cannot be an index.
    bool has_fractions() const { return has_fractions_; }
    bool has_only_zeros_and_ones() const { return is_numeric() && !has_others_; }
    std::size_t length() const { return length_; }

    /// Whether the lists are meant as vectors of values, even if some are malformed.
    bool holds_values() const {
        return has_fractions_ || 2 * repeats_ > items_ ||
               (is_uniform() && is_numeric() && length_ > 1);
    }
    /// Throws if the lists differ in length or hold text.
    void require_values() const;

private:
    const PlannedTable& plan_;
    std::size_t column_;
    std::size_t length_ = 0;
    std::int64_t first_line_ = 0;
    std::size_t odd_length_ = 0;
    std::int64_t odd_line_ = 0;
    std::string text_;
    std::int64_t text_line_ = 0;
    bool has_fractions_ = false;
    bool has_others_ = false;
    /// The number of items, and of zeros and ones beyond the two that a list of indices can hold.
    std::int64_t items_ = 0;
    std::int64_t repeats_ = 0;
};

}  // namespace edgewise
