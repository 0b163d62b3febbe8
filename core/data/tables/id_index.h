#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace edgewise {

/// Maps the user's IDs to consecutive indices, in order of first appearance. Integer IDs, which
/// nearly all large graphs have, are looked up in a plain array. Everything is in a few flat
/// arrays, which can spill to disk.
class IdIndex {
public:
    static constexpr std::int32_t absent = -1;

    IdIndex() = default;
    explicit IdIndex(bool keeps_spelling) : keeps_spelling_(keeps_spelling) {}

    /// The cell's value, if it is a non-negative integer without leading zeros.
    static std::optional<std::int64_t> as_number(std::string_view cell);

    std::int32_t size() const { return static_cast<std::int32_t>(keys_.size()); }
    std::int64_t text_count() const { return std::ssize(text_ends_) - 1; }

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
    std::string_view text_of(std::int64_t key) const;
    /// The slot that holds the entry for which `is_sought(key)` is true, or else an empty one.
    std::size_t slot_for(std::uint64_t hash, const auto& is_sought) const;
    bool is_hashed(std::int64_t key) const { return key < 0 || key >= std::ssize(small_); }
    void put_in_slot(std::int32_t entry);
    void rehash(std::size_t slots);

    bool keeps_spelling_ = false;
    /// For each entry, its integer ID, or the bitwise complement of its index among the texts.
    std::vector<std::int64_t> keys_;
    std::string texts_;
    std::vector<std::int64_t> text_ends_{0};
    std::vector<std::int32_t> small_;
    /// A hash table of the other entries, with linear probing. It is at most half full.
    std::vector<std::int32_t> slots_{absent};
    std::size_t hashed_ = 0;
    std::int64_t largest_ = -1;
};

}  // namespace edgewise
