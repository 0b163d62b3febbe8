#pragma once

#include <memory>
#include <vector>

#include "core/base/shared.h"
#include "core/graph/adjacency.h"
#include "core/graph/graph.h"

namespace edgewise {

inline constexpr EdgeId no_edge = -1;

/// A block's edges as R-GCN reads them: a row for each destination and type of edge into it, one
/// type after another.
struct RelationRows {
    /// How many rows each type has.
    std::vector<std::int64_t> counts;
    /// From the block's sources to these rows, and from these to its destinations.
    Adjacency means;
    Adjacency means_reversed;
    Adjacency sums;
    Adjacency sums_reversed;
};

/// A Block's lists of nodes and positions, in the host's memory or a GPU's.
struct BlockLists {
    std::span<const NodeId> destinations = {};
    std::span<const NodeId> sources = {};
    std::span<const EdgeId> reversed_positions = {};
    std::span<const std::int32_t> source_degrees = {};
};

/// The edges that one layer works on: row i of `edges` lists the input rows that feed node
/// `destinations[i]`.
///
/// In a compact block the input has a row for each of `sources`, which begin with the
/// destinations. Otherwise it has a row for every node of the graph and is read in place, which
/// spares the outermost hop both renumbering and a gathered copy.
struct Block {
    std::vector<NodeId> destinations;
    Adjacency edges;

    bool is_compact = false;
    std::vector<NodeId> sources;
    /// The transpose of `edges`, for the backward pass of a compact block.
    Adjacency reversed = {};

    /// These two are only for layers that compute on edges: each reversed edge's place in `edges`,
    /// and each source's in-degree in the whole graph, with any self-loop that it is given.
    std::vector<EdgeId> reversed_positions = {};
    std::vector<std::int32_t> source_degrees = {};
    RelationRows relations = {};

    /// Only if BlockOptions asks for them: the graph's ID for each entry of `edges`, or `no_edge`
    /// for a self-loop that was added. They index the dataset's edge features and times.
    std::vector<EdgeId> edge_ids = {};

    /// Only for a block on a GPU: its lists, and the owner of these and of its edges.
    BlockLists on_gpu = {};
    std::shared_ptr<const void> gpu_memory = {};

    BlockLists lists() const {
        return edges.is_on_gpu()
                   ? on_gpu
                   : BlockLists{destinations, sources, reversed_positions, source_degrees};
    }
    std::int64_t source_count() const { return std::ssize(lists().sources); }
};

/// The blocks of one batch, the input layer's first.
using SharedBlocks = Shared<std::vector<Block>>;

inline Shared<Block> block_at(const SharedBlocks& blocks, std::int64_t layer) {
    return part_of(blocks, blocks->at(layer));
}

}  // namespace edgewise
