#include "core/graph/node_pairs.h"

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

}  // namespace

std::vector<RoleBits> split_of_edges(std::span<const std::uint64_t> numbers) {
    const auto count = std::ssize(numbers);
    std::vector<RoleBits> roles(count, bit_of(Role::Train));
    if (count < 3) return roles;
    std::vector<std::uint64_t> ordered(numbers.begin(), numbers.end());
    const auto number_at = [&](std::int64_t place) {
        std::ranges::nth_element(ordered, ordered.begin() + place);
        return ordered[place];
    };
    const auto tests = std::max<std::int64_t>(count / 10, 1);
    const auto first_valid = number_at(tests);
    const auto first_train = number_at(tests + std::max<std::int64_t>(count / 20, 1));
    for (std::int64_t at = 0; at < count; ++at) {
        if (numbers[at] < first_train)
            roles[at] = bit_of(numbers[at] < first_valid ? Role::Test : Role::Valid);
    }
    return roles;
}

std::vector<TypeId> relation_groups(const Graph& graph, std::int64_t relations) {
    // A sum of hashes does not depend on the edges' order.
    std::vector<std::uint64_t> sums(relations);
    for (NodeId node = 0; relations > 1 && node < graph.node_count(); ++node) {
        for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
            const auto [low, high] = std::minmax(node, graph.sources[at]);
            sums[graph.edge_type(at)] += RandomKey().with(low).with(high).bits();
        }
    }
    std::vector<TypeId> groups(relations);
    std::ranges::transform(sums, groups.begin(), [&](std::uint64_t sum) {
        return TypeId(std::ranges::find(sums, sum) - sums.begin());
    });
    return groups;
}

EdgeCopies count_copies(const Graph& graph, const NodePair& pair) {
    return {edges_between(graph, pair.source, pair.target),
            edges_between(graph, pair.target, pair.source)};
}

}  // namespace edgewise
