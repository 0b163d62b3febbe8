#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace edgewise {

/// Numbers the user's IDs from 0, in the order in which they come. Those that are whole numbers,
/// as in nearly all large graphs, are found in a plain array.
class IdIndex {
public:
    static constexpr std::int32_t absent = -1;

    IdIndex() = default;
    explicit IdIndex(bool keeps_spelling) : keeps_spelling_(keeps_spelling) {}

    /// The number that a cell spells, if it is one from 0 with no zeros in front.
    static std::optional<std::int64_t> as_number(std::string_view cell);

    std::int32_t size() const { return static_cast<std::int32_t>(keys_.size()); }
    std::int64_t text_count() const { return std::ssize(texts_); }

    std::int32_t find(std::int64_t number) const {
        return number < std::ssize(small_) ? small_[number] : find_large(number);
    }
    /// "7.0" is "7", unless the index keeps the spelling.
    std::int32_t find(std::string_view cell) const;

    /// The ID must be absent.
    std::int32_t add(std::int64_t number);
    std::int32_t add(std::string_view cell);
    std::int32_t find_or_add(std::string_view cell) {
        const auto found = find(cell);
        return found == absent ? add(cell) : found;
    }

    std::string name(std::int32_t entry) const;
    /// The largest ID, if all are numbers.
    std::optional<std::int64_t> largest_number() const;
    /// Whether each ID is the number of its entry.
    bool is_identity() const;

    /// Puts the entries in ascending order, whole numbers first. Returns where each has gone.
    std::vector<std::int32_t> sort();

private:
    std::int32_t find_large(std::int64_t number) const;
    std::int32_t add_key(std::int64_t key);
    void grow_small(std::int64_t size);

    bool keeps_spelling_ = false;
    /// For each entry, its number, or the complement of its place in `texts_`.
    std::vector<std::int64_t> keys_;
    std::deque<std::string> texts_;
    std::vector<std::int32_t> small_;
    std::unordered_map<std::int64_t, std::int32_t> large_;
    std::unordered_map<std::string_view, std::int32_t> by_text_;
    std::int64_t largest_ = -1;
};

}  // namespace edgewise
