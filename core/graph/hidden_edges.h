#pragma once

#include <optional>

#include "core/graph/adjacency.h"
#include "core/graph/node_pairs.h"

namespace edgewise {

/// The edges that a model must not see because it is asked about them: those that join the nodes of
/// some pairs, in either direction, in the pair's relation or one of the same group.
class HiddenEdges {
public:
    /// `groups` are the graph's `relation_groups`.
    HiddenEdges(NodeId nodes, std::vector<TypeId> groups);

    /// Hides the chosen pairs instead of the earlier ones. Without `copies`, each pair stands for
    /// one edge in each direction.
    void hide(std::span<const NodePair> pairs, std::span<const NodeId> chosen,
              std::span<const EdgeCopies> copies = {});

    /// Without a type, an edge is hidden if its nodes are a pair in any relation.
    bool contains(NodeId source, NodeId destination, std::optional<TypeId> type) const;
    /// How many of a node's in-edges are hidden, where types are ignored.
    std::int32_t count_into(NodeId node) const { return by_node_[node].edges; }
    /// How many of those are self-loops.
    std::int32_t count_loops(NodeId node) const { return by_node_[node].loops; }

    /// `edges` has a row of node IDs for each destination.
    void remove_from(std::span<const NodeId> destinations, Adjacency& edges) const;

private:
    struct Entry {
        NodeId destination;
        NodeId source;
        TypeId group;
        std::int32_t copies;

        auto operator<=>(const Entry&) const = default;
    };
    struct OfNode {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::int32_t edges = 0;
        std::int32_t loops = 0;
    };

    std::vector<TypeId> groups_;
    std::vector<Entry> entries_;
    std::vector<OfNode> by_node_;
};

}  // namespace edgewise
