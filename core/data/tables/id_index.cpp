#include "core/data/tables/id_index.h"

#include <algorithm>
#include <numeric>

#include "core/base/error.h"
#include "core/base/huge_pages.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {

std::optional<std::int64_t> IdIndex::as_number(std::string_view cell) {
    if (cell.empty() || cell.size() > 18 || (cell[0] == '0' && cell.size() > 1))
        return std::nullopt;
    std::int64_t number = 0;
    for (const char digit : cell) {
        if (digit < '0' || digit > '9') return std::nullopt;
        number = 10 * number + (digit - '0');
    }
    return number;
}

std::int32_t IdIndex::find_large(std::int64_t number) const {
    const auto found = large_.find(number);
    return found == large_.end() ? absent : found->second;
}

std::int32_t IdIndex::find(std::string_view cell) const {
    if (const auto number = as_number(cell)) return find(*number);
    if (const auto found = by_text_.find(cell); found != by_text_.end()) return found->second;
    if (keeps_spelling_) return absent;
    const auto key = id_key(cell);
    return key == cell ? absent : find(key);
}

std::int32_t IdIndex::add_key(std::int64_t key) {
    if (size() == INT32_MAX - 1)
        throw InputError(tr("There are more than %1 IDs.", grouped(size())));
    keys_.push_back(key);
    return size() - 1;
}

void IdIndex::grow_small(std::int64_t size) {
    reserve_on_huge_pages(small_, size);
    small_.resize(size, absent);
    std::erase_if(large_, [&](const auto& entry) {
        if (entry.first < size) small_[entry.first] = entry.second;
        return entry.first < size;
    });
}

std::int32_t IdIndex::add(std::int64_t number) {
    // The array may be mostly empty, as long as it is no larger than a hash table would be.
    const std::int64_t worthwhile = 16 * (std::int64_t{size()} + 4096);
    if (number >= std::ssize(small_) && number < worthwhile)
        grow_small(std::max(number + 1, 2 * std::ssize(small_)));
    largest_ = std::max(largest_, number);
    return (number < std::ssize(small_) ? small_[number] : large_[number]) = add_key(number);
}

std::int32_t IdIndex::add(std::string_view cell) {
    auto key = keeps_spelling_ ? std::string(cell) : id_key(cell);
    if (const auto number = as_number(key)) return add(*number);
    const auto entry = add_key(~text_count());
    return by_text_[texts_.emplace_back(std::move(key))] = entry;
}

std::string IdIndex::name(std::int32_t entry) const {
    return keys_[entry] < 0 ? texts_[~keys_[entry]] : to_text(keys_[entry]);
}

std::optional<std::int64_t> IdIndex::largest_number() const {
    return texts_.empty() ? std::optional(largest_) : std::nullopt;
}

bool IdIndex::is_identity() const {
    return largest_number() == size() - 1 && std::ranges::is_sorted(keys_);
}

std::vector<std::int32_t> IdIndex::sort() {
    std::vector<std::int32_t> order;
    order.reserve(keys_.size());
    std::ranges::copy_if(small_, std::back_inserter(order),
                         [](auto entry) { return entry != absent; });
    const auto first_large = std::ssize(order);
    for (const auto& [number, entry] : large_) order.push_back(entry);
    std::ranges::sort(order.begin() + first_large, order.end(), {},
                      [&](auto at) { return keys_[at]; });
    const auto first_text = std::ssize(order);
    for (const auto& [text, entry] : by_text_) order.push_back(entry);
    // Negative numbers are kept as text.
    const auto rank = [&](auto at) {
        const std::string_view text = texts_[~keys_[at]];
        return std::pair(text.starts_with('-') ? parse_integer(text).value_or(0) : 0, text);
    };
    const auto texts = std::ranges::subrange(order.begin() + first_text, order.end());
    std::ranges::sort(texts, {}, rank);
    std::rotate(order.begin(), texts.begin(),
                std::ranges::partition_point(texts, [&](auto at) { return rank(at).first < 0; }));

    std::vector<std::int32_t> moved_to(keys_.size());
    std::vector<std::int64_t> keys(keys_.size());
    for (std::int32_t place = 0; place < size(); ++place) {
        moved_to[order[place]] = place;
        keys[place] = keys_[order[place]];
    }
    keys_ = std::move(keys);
    for (auto& entry : small_) entry = entry == absent ? absent : moved_to[entry];
    for (auto& [number, entry] : large_) entry = moved_to[entry];
    for (auto& [text, entry] : by_text_) entry = moved_to[entry];
    return moved_to;
}

}  // namespace edgewise
