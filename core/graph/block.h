#pragma once

#include <memory>
#include <vector>

#include "core/base/shared.h"
#include "core/graph/adjacency.h"
#include "core/graph/graph.h"

namespace edgewise {

/// A block's edges as R-GCN reads them: one row for each pair of a destination node and an incoming
/// edge type. The rows are grouped by edge type.
struct RelationRows {
    /// How many rows each type has.
    std::vector<std::int64_t> counts;
    /// `means` aggregates the block's sources into these rows, and `sums` adds the rows into the
    /// destinations. The reversed matrices are their transposes.
    Adjacency means;
    Adjacency means_reversed;
    Adjacency sums;
    Adjacency sums_reversed;
};

/// A view of a Block's per-node and per-edge arrays, in host or GPU memory.
struct BlockLists {
    std::span<const NodeId> destinations = {};
    std::span<const NodeId> sources = {};
    std::span<const EdgeId> reversed_positions = {};
    std::span<const std::int32_t> source_degrees = {};
    std::span<const float> edge_features = {};
};

/// The bipartite graph that one layer aggregates over (a message flow graph in DGL). Row i of
/// `edges` lists the input rows that send to node `destinations[i]`.
///
/// In a compact block the input has a row for each of `sources`, which starts with the
/// destinations. Otherwise the input has a row for every node of the graph and is read in place, so
/// the outermost hop needs neither relabelling nor a gathered copy of the features.
struct Block {
    std::vector<NodeId> destinations;
    Adjacency edges;

    bool is_compact = false;
    std::vector<NodeId> sources;
    /// The transpose of `edges`, for the backward pass of a compact block.
    Adjacency reversed = {};

    /// Only for layers that compute per-edge values: the index in `edges` of each entry of
    /// `reversed`, and each source's in-degree in the whole graph, including any added self-loop.
    std::vector<EdgeId> reversed_positions = {};
    std::vector<std::int32_t> source_degrees = {};
    RelationRows relations = {};

    /// If the model reads edge features: a row for each entry of `edges`, with zeros for an added
    /// self-loop.
    std::vector<float> edge_features = {};
    /// If the model tells directions apart: this block with only its incoming edges, and with only
    /// its outgoing ones. Layers then read those two.
    std::vector<Block> by_direction = {};

    /// Only for a block on a GPU: views of its arrays, and the owner of all its device memory.
    BlockLists on_gpu = {};
    std::shared_ptr<const void> gpu_memory = {};

    BlockLists lists() const {
        return edges.is_on_gpu() ? on_gpu
                                 : BlockLists{destinations, sources, reversed_positions,
                                              source_degrees, edge_features};
    }
    std::int64_t source_count() const { return std::ssize(lists().sources); }
};

/// The blocks of one batch, the input layer's first.
using SharedBlocks = Shared<std::vector<Block>>;

inline Shared<Block> block_at(const SharedBlocks& blocks, std::int64_t layer) {
    return part_of(blocks, blocks->at(layer));
}

}  // namespace edgewise
