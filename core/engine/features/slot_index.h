#pragma once

#include <vector>

#include "core/base/random.h"
#include "core/graph/graph.h"

namespace edgewise {

using Slot = std::int32_t;
inline constexpr Slot no_slot = -1;

/// A hash map from nodes to a fixed number of slots. Unlike a standard map, its size is known in
/// advance, so it can count towards a cache's budget.
class SlotIndex {
public:
    static constexpr std::int64_t bytes_per_slot = 12;
    static constexpr NodeId no_node = -1;

    explicit SlotIndex(Slot capacity)
        : nodes_(capacity, no_node), next_(capacity, no_slot), buckets_(capacity, no_slot) {}

    Slot size() const { return static_cast<Slot>(nodes_.size()); }
    NodeId node_in(Slot slot) const { return nodes_[slot]; }

    Slot find(NodeId node) const {
        auto slot = buckets_[bucket_of(node)];
        while (slot != no_slot && nodes_[slot] != node) slot = next_[slot];
        return slot;
    }

    /// The node must not be in any slot yet. It replaces the node in this slot, if there is one.
    void put(Slot slot, NodeId node) {
        vacate(slot);
        nodes_[slot] = node;
        next_[slot] = std::exchange(buckets_[bucket_of(node)], slot);
    }

    void vacate(Slot slot) {
        if (nodes_[slot] == no_node) return;
        auto* link = &buckets_[bucket_of(std::exchange(nodes_[slot], no_node))];
        while (*link != slot) link = &next_[*link];
        *link = next_[slot];
    }

private:
    std::size_t bucket_of(NodeId node) const {
        return ((scramble(node) >> 32U) * buckets_.size()) >> 32U;
    }

    std::vector<NodeId> nodes_;
    /// The slots of one bucket form a chain.
    std::vector<Slot> next_;
    std::vector<Slot> buckets_;
};

}  // namespace edgewise
