#include "core/graph/node_pairs.h"

#include <map>
#include <numeric>

#include "core/base/random.h"

namespace edgewise {
namespace {

std::int32_t edges_between(const Graph& graph, NodeId source, NodeId destination) {
    std::int64_t count = 0;
    for (auto begin = graph.offsets[destination]; begin < graph.offsets[destination + 1];) {
        const auto end = graph.end_of_type(destination, begin);
        count +=
            std::ssize(std::ranges::equal_range(graph.sources.subspan(begin, end - begin), source));
        begin = end;
    }
    return std::int32_t(count);
}

/// The distinct pairs of a hash of an edge's two ends and its type, in ascending order. In a large
/// graph, only the lower hashes are kept, so every relation keeps the same pairs of nodes. Each
/// also keeps its lowest hash, so that a rare relation still meets its exact reverse.
std::vector<std::pair<std::uint64_t, TypeId>> sample_of_pairs(const Graph& graph,
                                                              std::int64_t relations) {
    constexpr std::int64_t most_edges = 1 << 22;
    const auto highest_kept = UINT64_MAX / std::uint64_t(1 + graph.edge_count() / most_edges);
    std::vector<std::uint64_t> lowest(relations, UINT64_MAX);
    std::vector<std::pair<std::uint64_t, TypeId>> sample;
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
            const auto [low, high] = std::minmax(node, graph.sources[at]);
            const auto hash = RandomKey().with(low).with(high).bits();
            const auto type = graph.edge_type(at);
            lowest[type] = std::min(lowest[type], hash);
            if (hash <= highest_kept) sample.emplace_back(hash, type);
        }
    }
    for (std::int64_t type = 0; type < relations; ++type)
        sample.emplace_back(lowest[type], TypeId(type));
    std::ranges::sort(sample);
    sample.erase(std::ranges::unique(sample).begin(), sample.end());
    return sample;
}

}  // namespace

std::vector<RoleBits> split_of_edges(std::span<const std::uint64_t> numbers, SplitShares shares) {
    const auto count = std::ssize(numbers);
    std::vector<RoleBits> roles(count, bit_of(Role::Train));
    if (count < 3) return roles;
    std::vector<std::uint64_t> ordered(numbers.begin(), numbers.end());
    const auto number_at = [&](std::int64_t place) {
        std::ranges::nth_element(ordered, ordered.begin() + place);
        return ordered[place];
    };
    const auto tests = std::clamp<std::int64_t>(share_of_count(count, shares.test()), 1, count - 2);
    const auto first_valid = number_at(tests);
    const auto first_train =
        number_at(tests + std::clamp<std::int64_t>(share_of_count(count, shares.valid), 1,
                                                   count - 1 - tests));
    for (std::int64_t at = 0; at < count; ++at) {
        if (numbers[at] < first_train)
            roles[at] = bit_of(numbers[at] < first_valid ? Role::Test : Role::Valid);
    }
    return roles;
}

std::vector<RoleBits> fold_of_edges(std::span<const std::uint64_t> numbers, std::int64_t fold,
                                    std::int64_t folds) {
    std::vector<std::uint64_t> ordered(numbers.begin(), numbers.end());
    std::ranges::sort(ordered);
    std::vector<RoleBits> roles(numbers.size());
    std::ranges::transform(numbers, roles.begin(), [&](std::uint64_t number) {
        const auto place = std::ranges::lower_bound(ordered, number) - ordered.begin();
        if (place * folds / std::ssize(ordered) == fold) return bit_of(Role::Test);
        return bit_of(scramble(number + std::uint64_t(fold)) % 20 == 0 ? Role::Valid : Role::Train);
    });
    return roles;
}

std::vector<TypeId> relation_groups(const Graph& graph, std::int64_t relations) {
    std::vector<TypeId> groups(relations);
    std::iota(groups.begin(), groups.end(), TypeId{0});
    if (relations == 1) return groups;
    const auto sample = sample_of_pairs(graph, relations);
    std::map<std::pair<TypeId, TypeId>, std::int64_t> shared;
    for (auto one = sample.begin(); one != sample.end(); ++one) {
        for (auto other = one; other != sample.end() && other->first == one->first; ++other)
            ++shared[{one->second, other->second}];
    }
    for (const auto& [types, count] : shared) {
        const auto [first, second] = types;
        if (10 * count >= 9 * std::max(shared.at({first, first}), shared.at({second, second})))
            groups[second] = std::min(groups[second], groups[first]);
    }
    return groups;
}

EdgeCopies count_copies(const Graph& graph, const NodePair& pair) {
    return {edges_between(graph, pair.source, pair.target),
            edges_between(graph, pair.target, pair.source)};
}

}  // namespace edgewise
