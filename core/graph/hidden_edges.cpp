#include "core/graph/hidden_edges.h"

namespace edgewise {

HiddenEdges::HiddenEdges(NodeId nodes, std::vector<TypeId> groups)
    : groups_(std::move(groups)), by_node_(nodes) {}

void HiddenEdges::hide(std::span<const NodePair> pairs, std::span<const NodeId> chosen,
                       std::span<const EdgeCopies> copies) {
    for (const auto& entry : entries_) by_node_[entry.destination] = {};
    entries_.clear();
    for (const auto index : chosen) {
        const auto& [source, target, relation] = pairs[index];
        const auto [forward, backward] = copies.empty() ? EdgeCopies() : copies[index];
        entries_.push_back({target, source, groups_[relation], forward});
        entries_.push_back({source, target, groups_[relation], backward});
    }
    std::ranges::sort(entries_);
    for (std::uint32_t at = 0; at < entries_.size(); ++at) {
        auto& own = by_node_[entries_[at].destination];
        if (own.end == 0) own.begin = at;
        if (own.end == 0 || entries_[at].source != entries_[at - 1].source)
            own.edges += entries_[at].copies;
        if (entries_[at].source == entries_[at].destination) own.loops = entries_[at].copies;
        own.end = at + 1;
    }
}

bool HiddenEdges::contains(NodeId source, NodeId destination, std::optional<TypeId> type) const {
    const auto& own = by_node_[destination];
    const auto entries = std::span(entries_).subspan(own.begin, own.end - own.begin);
    for (auto entry = std::ranges::lower_bound(entries, source, {}, &Entry::source);
         entry != entries.end() && entry->source == source; ++entry) {
        if (!type || entry->group == groups_[*type]) return true;
    }
    return false;
}

void HiddenEdges::remove_from(std::span<const NodeId> destinations, Adjacency& edges) const {
    edges.keep_entries([&](std::int64_t row, std::int64_t at) {
        const NodeId node = destinations[row];
        return by_node_[node].end == 0 ||
               !contains(edges.columns[at], node,
                         edges.types.empty() ? std::nullopt : std::optional(edges.types[at]));
    });
}

}  // namespace edgewise
