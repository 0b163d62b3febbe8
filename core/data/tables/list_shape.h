#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Tells the two kinds of lists apart: "0,1,0,1" has a value for each place, and "1,3" names the
/// places that are set.
class ListShape {
public:
    ListShape(const PlannedTable& plan, std::size_t column) : plan_(plan), column_(column) {}

    void observe(std::span<const std::string_view> items, std::int64_t line);

    bool is_uniform() const { return odd_line_ == 0; }
    bool is_numeric() const { return text_line_ == 0; }
    /// Or negative numbers: anything that cannot name a place.
    bool has_fractions() const { return has_fractions_; }
    bool has_only_zeros_and_ones() const { return is_numeric() && !has_others_; }
    std::size_t length() const { return length_; }

    /// Whether the lists are meant as values, even if a damaged one spoils them.
    bool holds_values() const {
        return has_fractions_ || 2 * repeats_ > items_ ||
               (is_uniform() && is_numeric() && length_ > 1);
    }
    /// Refuses lists that differ in length or hold text.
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
    /// Items, and the zeros and ones beyond the two that a list of places could have.
    std::int64_t items_ = 0;
    std::int64_t repeats_ = 0;
};

}  // namespace edgewise
