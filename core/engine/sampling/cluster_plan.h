#pragma once

#include "core/engine/sampling/subgraph_plan.h"

namespace edgewise {

/// Cluster-GCN (Chiang and others): each epoch assigns all clusters to its steps at random.
/// Clusters with training nodes are assigned first, so that every step has a target.
class ClusterPlan : public SubgraphPlan {
public:
    /// `cluster_of` is indexed by node. The split must have a training node.
    ClusterPlan(std::span<const std::uint16_t> cluster_of, std::span<const RoleBits> split,
                std::int64_t clusters_per_step, std::int64_t seed);

    std::int64_t steps_per_epoch() const override { return steps_; }
    std::vector<NodeId> nodes_of(std::int64_t step) const override;

private:
    struct Cluster {
        std::vector<NodeId> nodes;
        bool has_target = false;
    };

    std::vector<Cluster> clusters_;
    std::int64_t steps_;
    std::int64_t seed_;
};

}  // namespace edgewise
