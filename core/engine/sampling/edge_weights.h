#pragma once

#include <vector>

#include "core/engine/sampling/sampler.h"
#include "core/graph/block.h"
#include "core/graph/hidden_edges.h"

namespace edgewise {

/// How a model combines a node's neighbours.
enum class Aggregation : std::uint8_t {
    /// The model does not read neighbours.
    None,
    /// The layer weights the neighbours itself, or takes their maximum.
    Unweighted,
    /// Sampled neighbours are scaled up to stand for all of them.
    Sum,
    Mean,
    /// DGL's GraphConv: out(u)^-½ · in(v)^-½, with degrees counted in the sampled graph.
    SymmetricInBlock,
    /// PyG's GCNConv: (d_u · d_v)^-½, with in-degrees of the whole graph. Sampled neighbours are
    /// scaled up to stand for all of them.
    SymmetricInGraph,
};

/// Adds a self-loop to each row that lacks one. Columns are node IDs. If the edges have weights, a
/// new loop has the weight 1.
void add_missing_loops(std::span<const NodeId> destinations, Adjacency& edges,
                       bool has_places = false);

/// Sets the weights and row scales of blocks whose columns are still node IDs.
class EdgeWeigher {
public:
    /// Layers that compute on edges take no sampler's factors. Degrees leave out any
    /// `hidden` edges.
    EdgeWeigher(const Graph& graph, Aggregation aggregation, bool self_loops, bool for_edge_layers,
                const HiddenEdges* hidden)
        : graph_(graph),
          aggregation_(aggregation),
          self_loops_(self_loops),
          for_edge_layers_(for_edge_layers),
          hidden_(hidden) {}

    /// Call after the sampler has begun its batch.
    void begin_batch(Sampler& sampler);
    /// `inputs` are what the block's places index. Their weights multiply the messages, and a
    /// node's degree is then the sum of its edges' weights.
    void weigh(Block& block, const EdgeInputs& inputs);

    /// The in-degree in the whole graph, including any added self-loop.
    std::int32_t in_degree(NodeId node) const;

private:
    /// By how much hiding lowers a node's `in_degree`. An added self-loop may replace hidden ones.
    std::int32_t degree_lost(NodeId node) const {
        if (hidden_ == nullptr) return 0;
        return hidden_->count_into(node) - (self_loops_ && hidden_->count_loops(node) > 0 ? 1 : 0);
    }
    /// The in-degree, or the sum of the in-edges' weights, and at least 1. A hidden edge counts
    /// as one of the node's mean weight.
    float weighted_degree(NodeId node, std::int32_t degree) const;
    float symmetric_scale(NodeId node) const;
    void weigh_by_aggregation(Block& block);
    void count_out_degrees(Sampler& sampler, std::span<const NodeId> nodes);
    void weigh_with_factors(Block& block) const;
    void scale_up_sums(Block& block) const;
    void weigh_in_block(Block& block);
    void weigh_in_graph(Block& block);

    Graph graph_;
    Aggregation aggregation_;
    bool self_loops_;
    bool for_edge_layers_;
    const HiddenEdges* hidden_;
    bool uses_factors_ = false;
    /// By node: out-degree in the sampled graph, or in-degree in the whole graph.
    std::vector<std::int32_t> degrees_;
    bool degrees_hold_for_all_layers_ = false;
    std::vector<NodeId> counted_subgraph_;
};

}  // namespace edgewise
