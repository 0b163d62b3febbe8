#pragma once

#include "core/engine/sampling/subgraph_plan.h"

// Zeng and others' GraphSAINT, with its random-walk sampler.
namespace edgewise {

/// Roots are drawn uniformly, with replacement. A walk goes against the edges, to where messages
/// come from, and ends early at a node that has no in-neighbour.
struct WalkOptions {
    std::int64_t roots = 1;
    std::int64_t length = 2;
};

/// GraphSAINT's normalisation, estimated from M subgraphs in which node v appeared C_v times and
/// edge u→v C_uv times. Each count is raised by one, since a factor is only used in a step that
/// contains its node or edge.
struct WalkFactors {
    /// M / C_v.
    std::vector<float> nodes;
    /// C_v / C_uv for each edge u→v, in the graph's order of edges.
    std::vector<float> edges;
};

/// Draws subgraphs until they hold `coverage` times as many nodes as the graph.
WalkFactors estimate_walk_factors(const Graph& graph, const WalkOptions& walks,
                                  std::int64_t coverage, const Progress& progress = {});

/// An epoch has enough steps for its walks to make as many visits as the graph has nodes.
class WalkPlan : public SubgraphPlan {
public:
    /// The factors may be empty. The factors and the graph must outlive the plan.
    WalkPlan(const Graph& graph, const WalkOptions& walks, std::int64_t seed,
             std::span<const float> node_factors = {}, std::span<const float> edge_factors = {})
        : graph_(graph),
          walks_(walks),
          seed_(seed),
          node_factors_(node_factors),
          edge_factors_(edge_factors) {}

    std::int64_t steps_per_epoch() const override;
    std::vector<NodeId> nodes_of(std::int64_t step) const override;
    std::span<const float> edge_factors() const override { return edge_factors_; }
    float node_factor(NodeId node) const override { return node_factors_[node]; }

private:
    Graph graph_;
    WalkOptions walks_;
    std::int64_t seed_;
    std::span<const float> node_factors_;
    std::span<const float> edge_factors_;
};

}  // namespace edgewise
