#pragma once

#include <span>
#include <vector>

#include "core/graph/node_data.h"

namespace edgewise {

/// Chooses each step's nodes, for samplers that draw a subgraph and train on the training nodes in
/// it. A plan depends only on the seed, so all threads and ranks agree on it.
class SubgraphPlan {
public:
    virtual ~SubgraphPlan() = default;

    virtual std::int64_t steps_per_epoch() const = 0;
    /// The nodes may be in any order, and may repeat.
    virtual std::vector<NodeId> nodes_of(std::int64_t step) const = 0;

    /// For each edge of the graph, the weight that corrects for its chance of being sampled. Empty
    /// if unknown.
    virtual std::span<const float> edge_factors() const { return {}; }
    /// The inverse of a node's chance of being in a step. Only a plan with edge factors provides
    /// it.
    virtual float node_factor(NodeId /*node*/) const { return 1; }
};

}  // namespace edgewise
