#pragma once

#include "core/engine/sampling/subgraph_plan.h"

namespace edgewise {

/// Chiang and others' Cluster-GCN: each epoch deals all clusters out to its steps, at random. Those
/// with training nodes are dealt first, so that no step is without a target.
class ClusterPlan : public SubgraphPlan {
public:
    /// `cluster_of` goes by node. The split must have a training node.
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
