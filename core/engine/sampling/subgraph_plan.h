#pragma once

#include <span>
#include <vector>

#include "core/graph/node_data.h"

namespace edgewise {

/// Each step's nodes, for samplers that draw a subgraph first and then train on whichever training
/// nodes it holds. It depends on the seed alone, so all threads and ranks follow the same one.
class SubgraphPlan {
public:
    virtual ~SubgraphPlan() = default;

    virtual std::int64_t steps_per_epoch() const = 0;
    /// In any order, and perhaps with repeats.
    virtual std::vector<NodeId> nodes_of(std::int64_t step) const = 0;

    /// By position in the graph: how many of its kind an edge stands for. Empty if unknown.
    virtual std::span<const float> edge_factors() const { return {}; }
    /// The inverse of a node's chance to be in a step. Only a plan with edge factors knows it.
    virtual float node_factor(NodeId /*node*/) const { return 1; }
};

}  // namespace edgewise
