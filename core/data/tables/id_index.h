#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace edgewise {

/// Maps the user's IDs to consecutive indices, in order of first appearance. Integer IDs, which
/// nearly all large graphs have, are looked up in a plain array.
class IdIndex {
public:
    static constexpr std::int32_t absent = -1;

    IdIndex() = default;
    explicit IdIndex(bool keeps_spelling) : keeps_spelling_(keeps_spelling) {}

    /// The cell's value, if it is a non-negative integer without leading zeros.
    static std::optional<std::int64_t> as_number(std::string_view cell);

    std::int32_t size() const { return static_cast<std::int32_t>(keys_.size()); }
    std::int64_t text_count() const { return std::ssize(texts_); }

    std::int32_t find(std::int64_t number) const {
        return number < std::ssize(small_) ? small_[number] : find_large(number);
    }
    /// "7.0" matches "7", unless `keeps_spelling` was set.
    std::int32_t find(std::string_view cell) const;

    /// The ID must not be in the index yet.
    std::int32_t add(std::int64_t number);
    std::int32_t add(std::string_view cell);
    std::int32_t find_or_add(std::string_view cell) {
        const auto found = find(cell);
        return found == absent ? add(cell) : found;
    }

    std::string name(std::int32_t entry) const;
    /// The largest ID, if all are numbers.
    std::optional<std::int64_t> largest_number() const;
    /// Whether each ID equals its index.
    bool is_identity() const;

    /// Sorts the entries by ID, integers first. Returns each old index's new index.
    std::vector<std::int32_t> sort();

private:
    std::int32_t find_large(std::int64_t number) const;
    std::int32_t add_key(std::int64_t key);
    void grow_small(std::int64_t size);

    bool keeps_spelling_ = false;
    /// For each entry, its integer ID, or the bitwise complement of its index in `texts_`.
    std::vector<std::int64_t> keys_;
    std::deque<std::string> texts_;
    std::vector<std::int32_t> small_;
    std::unordered_map<std::int64_t, std::int32_t> large_;
    std::unordered_map<std::string_view, std::int32_t> by_text_;
    std::int64_t largest_ = -1;
};

}  // namespace edgewise
