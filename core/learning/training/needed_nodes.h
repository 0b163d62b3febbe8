#pragma once

#include "core/learning/training/model_data.h"

namespace edgewise {

/// The nodes whose rows an evaluation needs: its targets, and the nodes within a few hops of them.
class NeededNodes {
public:
    /// The ranks construct this together, each with its own targets. `hops` is 0 for a model that
    /// reads no neighbours.
    NeededNodes(const ModelData& data, std::span<const NodeId> targets, std::int64_t hops,
                const ProcessGroup& group);

    /// The nodes within `hops` of any rank's targets, in ascending order.
    std::vector<NodeId> within(std::int64_t hops) const;
    /// Those of them that this rank computes: the nodes of its part or, without partitions, of its
    /// range of IDs.
    std::vector<NodeId> own_within(std::int64_t hops) const;

private:
    /// The largest distance that is told apart. All nodes count as within it.
    static constexpr std::int64_t farthest = 255;

    bool is_own(NodeId node) const;

    const PartServer* part_;
    NodeId first_own_;
    NodeId end_own_;
    std::int64_t hops_;
    /// For each node, `farthest` minus its distance from the nearest target.
    std::vector<std::uint8_t> nearness_;
};

}  // namespace edgewise
