#pragma once

#include "core/data/tables/id_index.h"
#include "core/data/tables/table_plan.h"

namespace edgewise {

/// The distinct values of a column, which become classes or features.
class Vocabulary {
public:
    Vocabulary(const PlannedTable& plan, std::size_t column) : plan_(plan), column_(column) {}

    std::int32_t size() const { return values_.size(); }
    bool contains(std::string_view value) const { return values_.find(value) != IdIndex::absent; }
    /// Returns the value's index in order of first appearance. Throws if the value is too long.
    std::int32_t add(std::string_view value, std::int64_t line);

    enum class Numbers : std::uint8_t {
        AreNames,
        /// Numbers are kept as class numbers, if 0 occurs and at most half of the range is unused.
        AreClasses,
        /// Numbers are kept as feature indices, if at most half of the range is unused.
        AreIndices,
    };
    /// Gives each value a code: its own number if `numbers` allows, or else its rank in sorted
    /// order.
    void settle(Numbers numbers);

    std::int32_t code_count() const { return code_count_; }
    bool has_names() const { return !as_written_; }
    std::int32_t code_of_entry(std::int32_t entry) const { return codes_[entry]; }
    std::int32_t code_of(std::string_view value, std::int64_t line) const;
    std::string name(std::int32_t code) const {
        return as_written_ ? to_text(code) : values_.name(code);
    }
    std::vector<std::string> names() const;

private:
    const PlannedTable& plan_;
    std::size_t column_;
    IdIndex values_;
    std::vector<std::int32_t> codes_;
    std::int32_t code_count_ = 0;
    bool as_written_ = false;
};

}  // namespace edgewise
