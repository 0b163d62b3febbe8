#include "core/data/tables/used_numbers.h"

#include <algorithm>
#include <atomic>
#include <bit>

namespace edgewise {
namespace {

std::vector<NodeId> rank_by_sorting(EdgeList& edges) {
    auto used = edges.sources;
    used.insert(used.end(), edges.destinations.begin(), edges.destinations.end());
    std::ranges::sort(used);
    used.erase(std::ranges::unique(used).begin(), used.end());
    for_each_end(edges, [&](NodeId& number) {
        number = NodeId(std::ranges::lower_bound(used, number) - used.begin());
    });
    return used;
}

}  // namespace

std::vector<NodeId> replace_numbers_by_ranks(EdgeList& edges, NodeId largest) {
    const auto words = largest / 64 + 1;
    if (words > 16 * std::ssize(edges.sources)) return rank_by_sorting(edges);

    // A bitmap of the numbers fits in cache, where a look-up table would not.
    std::vector<std::atomic<std::uint64_t>> bits(words);
    const auto bit_of_number = [](NodeId number) {
        return std::uint64_t{1} << unsigned(number % 64);
    };
    for_each_end(edges, [&](NodeId number) {
        auto& word = bits[unsigned(number) / 64];
        if ((word.load(std::memory_order_relaxed) & bit_of_number(number)) == 0)
            word |= bit_of_number(number);
    });
    std::vector<NodeId> used;
    std::vector<NodeId> used_before(words);
    for (NodeId word = 0; word < words; ++word) {
        used_before[word] = static_cast<NodeId>(used.size());
        for (std::uint64_t rest = bits[word]; rest != 0; rest &= rest - 1)
            used.push_back(64 * word + std::countr_zero(rest));
    }
    if (std::ssize(used) > largest) return used;
    for_each_end(edges, [&](NodeId& number) {
        const auto below =
            bits[number / 64].load(std::memory_order_relaxed) & (bit_of_number(number) - 1);
        number = used_before[number / 64] + std::popcount(below);
    });
    return used;
}

}  // namespace edgewise
