#include "core/graph/known_links.h"

#include <numeric>

#include "core/base/parallel.h"

namespace edgewise {

KnownLinks::KnownLinks(NodeId nodes, const LinkRules& rules, std::span<const NodePair> pairs,
                       const std::function<bool(std::int64_t)>& is_known)
    : offsets_(nodes + std::size_t{2}) {
    const auto for_each_query = [&](const auto& visit) {
        for (std::int64_t at = 0; at < std::ssize(pairs); ++at) {
            if (is_known && !is_known(at)) continue;
            const auto forward = LinkRules::for_target(pairs[at]);
            visit(forward);
            if (const auto backward = rules.for_source(pairs[at]); backward != forward)
                visit(backward);
        }
    };
    // The offsets are shifted by one, so each serves as a write cursor and ends at its final value.
    for_each_query([&](const LinkQuery& link) { ++offsets_[link.anchor + 2]; });
    std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
    answers_.resize(offsets_.back());
    for_each_query([&](const LinkQuery& link) {
        answers_[offsets_[link.anchor + 1]++] = {link.query, link.answer};
        has_loops_ = has_loops_ || link.anchor == link.answer;
    });
    parallel_for(nodes, 4096, [&](std::int64_t begin, std::int64_t end) {
        for (auto node = begin; node < end; ++node)
            std::sort(answers_.begin() + offsets_[node], answers_.begin() + offsets_[node + 1]);
    });
}

std::span<const KnownLinks::Answer> KnownLinks::answers(std::int32_t query, NodeId anchor) const {
    const auto own =
        std::span(answers_).subspan(offsets_[anchor], offsets_[anchor + 1] - offsets_[anchor]);
    return std::ranges::equal_range(own, query, {}, &Answer::query);
}

bool KnownLinks::contains(const NodePair& pair) const {
    return std::ranges::binary_search(answers(2 * pair.relation, pair.source), pair.target, {},
                                      &Answer::node);
}

}  // namespace edgewise
