#pragma once

#include <memory>
#include <vector>

#include "core/engine/sampling/edge_weights.h"
#include "core/engine/sampling/timed_sampler.h"
#include "core/graph/block.h"

namespace edgewise {

struct BlockOptions {
    std::int64_t layers = 1;
    Aggregation aggregation = Aggregation::Mean;
    bool self_loops = false;
    /// Whether the first layer's block is compact. The others always are.
    bool compact_input = false;
    /// Whether compact blocks get their `reversed` edges.
    bool for_training = true;
    /// Whether compact blocks get `source_degrees` and, for training, `reversed_positions`.
    bool for_edge_layers = false;
    /// Whether compact blocks get `relations` instead of `reversed`.
    bool by_relation = false;
    /// Whether the nodes that a hop adds are taken in ascending order, so that the next hop reads
    /// the graph and the features from front to back. Otherwise they are in the order of their
    /// edges.
    bool ascending = false;
    /// Whether the layers depend on their sources' degrees, which takes work to find at a time.
    bool reads_source_degrees = false;
    /// The share of the edges that each step leaves out, as if they had not been sampled.
    double edge_dropout = 0;
    std::int64_t seed = 0;
    /// Whether the first layer's block needs its `reversed` edges too. It does not if that layer
    /// only aggregates rows that have no gradient.
    bool reverses_input = true;

    /// If set, the targets are whole graphs, whose nodes are these rows. It must outlive the
    /// builder. There are then two blocks: one that every layer uses, and one that pools the rows
    /// of its nodes into a row for each graph.
    const Adjacency* graphs = nullptr;
    bool pools_means = false;
    /// If set, blocks and degrees are as if the graph lacked these edges. They must outlive the
    /// builder, and may change between batches.
    const HiddenEdges* hidden = nullptr;
    /// If set, all layers share one subgraph, as in PyG: a node draws its neighbours once, in the
    /// hop after it is reached. The first block is that subgraph, whose destinations are the nodes
    /// that have drawn. The second lists the rows of each target. Neither has reversed edges.
    bool merges_hops = false;
    /// With `merges_hops`: whether the subgraph has every node, in order. The sampler must then
    /// keep every edge.
    bool takes_whole_graph = false;

    bool reverses(bool is_input) const { return for_training && (reverses_input || !is_input); }
};

/// Builds a batch's blocks hop by hop from its targets. Each thread needs its own builder.
class BlockBuilder {
public:
    BlockBuilder(const Graph& graph, std::unique_ptr<Sampler> sampler, const BlockOptions& options);
    /// For targets that each have a time. All blocks are then compact, and may list a node several
    /// times. No edges are hidden.
    BlockBuilder(const Graph& graph, std::unique_ptr<TimedSampler> sampler,
                 const BlockOptions& options);

    /// Fills `blocks`, starting with the input layer's block, and reuses their memory. Targets must
    /// be distinct, in their nodes or in their `times`.
    void build(std::span<const NodeId> targets, std::int64_t step, std::vector<Block>& blocks,
               std::span<const Timestamp> times = {});

private:
    void build_hops(std::span<const NodeId> targets, std::int64_t step, std::span<Block> blocks);
    void build_timed_hops(std::span<const NodeId> targets, std::span<const Timestamp> times,
                          std::int64_t step, std::span<Block> blocks);
    void build_subgraph(std::span<const NodeId> targets, std::span<const Timestamp> times,
                        std::int64_t step, Block& whole, Block& picks);
    void merge_hops(std::span<const NodeId> targets, std::int64_t step, Block& whole, Block& picks);
    void merge_timed_hops(std::int64_t step, Block& whole);
    void add_edge_values(Block& rows, std::int64_t step, std::span<const NodeId> nodes,
                         const EdgeInputs& inputs);
    void drop_edges(Block& block, std::int64_t step, std::span<const NodeId> nodes) const;
    /// Adds what the layers read besides the edges: degrees, features and other arrangements.
    void finish(Block& block, const EdgeWeigher& weigher, const EdgeInputs& inputs,
                bool is_input) const;
    void build_pooling(std::span<const NodeId> graphs, Block& block) const;
    void compact(Block& block, bool is_input);
    /// Replaces node IDs by places among the sources, to which it adds the new nodes.
    void number_sources(Adjacency& edges, std::vector<NodeId>& sources);
    void add_ascending_sources(Block& block);

    Graph graph_;
    NodeId node_count_;
    /// One of these two is null.
    std::unique_ptr<Sampler> sampler_;
    std::unique_ptr<TimedSampler> timed_sampler_;
    BlockOptions options_;
    EdgeWeigher weigher_;
    /// For each node, its index among the sources of the block being compacted, or -1.
    std::vector<std::int32_t> place_of_;
    /// A bit for each node. All are clear between hops.
    std::vector<std::uint64_t> is_reached_;
};

/// A block with all edges into the targets, or into every node if none are given. It has all that
/// is needed to train a layer that computes on edges.
Shared<Block> unsampled_block(const Graph& graph, std::vector<NodeId> targets = {});

}  // namespace edgewise
