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
    const bool has_types = !edges.types.empty();
    const bool has_weights = !edges.weights.empty();
    std::int64_t kept = 0;
    std::int64_t at = 0;
    for (std::int64_t row = 0; row < std::ssize(destinations); ++row) {
        const NodeId node = destinations[row];
        const bool has_hidden_edges = by_node_[node].end > 0;
        for (const auto end = edges.offsets[row + 1]; at < end; ++at) {
            if (has_hidden_edges &&
                contains(edges.columns[at], node,
                         has_types ? std::optional(edges.types[at]) : std::nullopt))
                continue;
            if (has_types) edges.types[kept] = edges.types[at];
            if (has_weights) edges.weights[kept] = edges.weights[at];
            edges.columns[kept++] = edges.columns[at];
        }
        edges.offsets[row + 1] = kept;
    }
    edges.columns.resize(kept);
    if (has_types) edges.types.resize(kept);
    if (has_weights) edges.weights.resize(kept);
}

}  // namespace edgewise
