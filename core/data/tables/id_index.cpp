#include "core/data/tables/id_index.h"

#include <algorithm>
#include <numeric>

#include "core/base/error.h"
#include "core/base/huge_pages.h"
#include "core/base/random.h"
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

std::string_view IdIndex::text_of(std::int64_t key) const {
    const auto at = -key - 1;
    return std::string_view(texts_).substr(text_ends_[at], text_ends_[at + 1] - text_ends_[at]);
}

std::size_t IdIndex::slot_for(std::uint64_t hash, const auto& is_sought) const {
    const auto mask = slots_.size() - 1;
    auto slot = hash & mask;
    while (slots_[slot] != absent && !is_sought(keys_[slots_[slot]])) slot = (slot + 1) & mask;
    return slot;
}

std::int32_t IdIndex::find_large(std::int64_t number) const {
    return slots_[slot_for(scramble(number), [=](std::int64_t key) { return key == number; })];
}

std::int32_t IdIndex::find(std::string_view cell) const {
    if (const auto number = as_number(cell)) return find(*number);
    const auto found = slots_[slot_for(std::hash<std::string_view>()(cell), [&](std::int64_t key) {
        return key < 0 && text_of(key) == cell;
    })];
    if (found != absent || keeps_spelling_) return found;
    const auto key = id_key(cell);
    return key == cell ? absent : find(key);
}

void IdIndex::put_in_slot(std::int32_t entry) {
    const auto key = keys_[entry];
    const auto hash = key < 0 ? std::hash<std::string_view>()(text_of(key)) : scramble(key);
    slots_[slot_for(hash, [](std::int64_t) { return false; })] = entry;
    ++hashed_;
}

void IdIndex::rehash(std::size_t slots) {
    slots_.assign(slots, absent);
    hashed_ = 0;
    for (std::int32_t entry = 0; entry < size(); ++entry) {
        if (is_hashed(keys_[entry])) {
            put_in_slot(entry);
        } else {
            small_[keys_[entry]] = entry;
        }
    }
}

std::int32_t IdIndex::add_key(std::int64_t key) {
    if (size() == INT32_MAX - 1)
        throw InputError(tr("There are more than %1 IDs.", grouped(size())));
    if (is_hashed(key) && 2 * (hashed_ + 1) > slots_.size())
        rehash(std::max<std::size_t>(2 * slots_.size(), 16));
    keys_.push_back(key);
    if (!is_hashed(key)) return small_[key] = size() - 1;
    put_in_slot(size() - 1);
    return size() - 1;
}

void IdIndex::grow_small(std::int64_t size) {
    reserve_on_huge_pages(small_, size);
    small_.resize(size, absent);
    if (hashed_ > 0) rehash(slots_.size());
}

std::int32_t IdIndex::add(std::int64_t number) {
    // The array may be mostly empty, as long as it is no larger than a hash table would be.
    const std::int64_t worthwhile = 16 * (std::int64_t{size()} + 4096);
    if (number >= std::ssize(small_) && number < worthwhile)
        grow_small(std::max(number + 1, 2 * std::ssize(small_)));
    largest_ = std::max(largest_, number);
    return add_key(number);
}

std::int32_t IdIndex::add(std::string_view cell) {
    const auto key = keeps_spelling_ ? std::string(cell) : id_key(cell);
    if (const auto number = as_number(key)) return add(*number);
    texts_ += key;
    text_ends_.push_back(std::ssize(texts_));
    return add_key(-text_count());
}

std::string IdIndex::name(std::int32_t entry) const {
    return keys_[entry] < 0 ? to_text(text_of(keys_[entry])) : to_text(keys_[entry]);
}

std::optional<std::int64_t> IdIndex::largest_number() const {
    return text_count() == 0 ? std::optional(largest_) : std::nullopt;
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
    std::ranges::copy_if(slots_, std::back_inserter(order),
                         [&](auto entry) { return entry != absent && keys_[entry] >= 0; });
    std::ranges::sort(order.begin() + first_large, order.end(), {},
                      [&](auto at) { return keys_[at]; });
    const auto first_text = std::ssize(order);
    std::ranges::copy_if(slots_, std::back_inserter(order),
                         [&](auto entry) { return entry != absent && keys_[entry] < 0; });
    // Negative numbers are kept as text.
    const auto rank = [&](auto at) {
        const auto text = text_of(keys_[at]);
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
    for (auto* entries : {&small_, &slots_}) {
        for (auto& entry : *entries) entry = entry == absent ? absent : moved_to[entry];
    }
    return moved_to;
}

}  // namespace edgewise
