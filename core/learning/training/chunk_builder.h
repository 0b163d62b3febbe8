#pragma once

#include "core/engine/sampling/block_builder.h"
#include "core/learning/training/model_data.h"

namespace edgewise {

/// The nodes that one pass of an evaluation computes.
struct Sweep {
    std::vector<NodeId> nodes;
    /// The chunks' blocks, if they are small enough to keep for the next evaluation.
    std::vector<Shared<Block>> kept_blocks = {};
};

/// Cuts lists of nodes into chunks, and gives each chunk a block on the model's device.
class ChunkBuilder {
public:
    using Visitor = std::function<void(const Shared<Block>&)>;
    enum class Sources : std::uint8_t { InPlace, Compact };

    /// A chunk ends at `chunk_size` edges, with each node counted as 16 or more. Chunks are smaller
    /// on a part, or with features on disk, and larger on a GPU. `reader` must outlive this object.
    ChunkBuilder(const ModelData& data, const Config& config, const GraphReader& reader,
                 std::int64_t chunk_size);

    /// From now on, blocks are kept if those of all layers together take about this much.
    void keep_blocks_within(std::int64_t bytes);

    /// Each block has all edges into its chunk, for a layer with this many outputs.
    void visit_blocks(Sweep& sweep, Sources sources, std::int64_t outputs, const Visitor& visit);
    /// Each block has no edges, for work on rows of up to this width.
    void visit_blocks_without_edges(Sweep& sweep, Sources sources, std::int64_t width,
                                    const Visitor& visit) const;

private:
    /// Building a block is serial, so the blocks of several chunks are built in parallel.
    struct Slot {
        BlockBuilder in_place_builder;
        BlockBuilder compact_builder;
        std::span<const NodeId> nodes = {};
        std::shared_ptr<std::vector<Block>> blocks = {};
    };

    std::size_t chunk_length(std::span<const NodeId> nodes, std::int64_t outputs) const;
    /// Builds the next chunks, and removes their nodes from the front of `nodes`.
    std::span<const Slot> build_chunks(std::span<const NodeId>& nodes, Sources sources,
                                       std::int64_t outputs);

    Graph graph_;
    Device device_;
    std::int64_t layers_;
    std::int64_t chunk_size_;
    std::int64_t most_values_;
    std::int64_t most_kept_edges_;
    std::vector<Slot> slots_;
};

}  // namespace edgewise
