#pragma once

#include "core/engine/sampling/block_builder.h"
#include "core/learning/training/model_data.h"

namespace edgewise {

using RowVisitor = std::function<void(std::span<const NodeId> nodes, const Tensor& rows)>;

/// Layer-wise inference on full neighbourhoods, in chunks, so that memory holds two layers' outputs
/// and never a whole forward pass. The ranks share the work, and all of them must make each call.
/// With partitions, a rank computes and holds only its own nodes' rows. Results are always returned
/// on the CPU.
class Evaluator {
public:
    static constexpr std::int64_t usual_chunk_size = 1 << 20;

    /// A chunk ends at `chunk_size` edges, with each node counted as 16 or more. Chunks are smaller
    /// on a part, or with features on disk.
    Evaluator(const ModelData& data, const Config& config, const ProcessGroup& group,
              std::int64_t chunk_size = usual_chunk_size);

    /// The last hidden layer's rows. Undefined for a network of one layer.
    Tensor last_hidden(const Network& network);
    /// Computes the outputs of some distinct nodes from the result of `last_hidden`.
    void visit_outputs(const Network& network, const Tensor& hidden, std::span<const NodeId> nodes,
                       const RowVisitor& visit) {
        visit_layer(network, network.depth() - 1, hidden, nodes, visit);
    }
    Tensor all_outputs(const Network& network, const Tensor& hidden) {
        return whole_layer(network, network.depth() - 1, hidden);
    }

private:
    /// Building a block is serial, so the blocks of several chunks are built in parallel.
    struct Chunk {
        BlockBuilder in_place_builder;
        BlockBuilder compact_builder;
        std::span<const NodeId> nodes = {};
        std::shared_ptr<std::vector<Block>> blocks = std::make_shared<std::vector<Block>>();
    };

    /// Builds the next chunks, and removes their nodes from the front of `nodes`.
    std::span<const Chunk> build_chunks(std::span<const NodeId>& nodes, std::int64_t outputs,
                                        bool compact);
    Tensor whole_layer(const Network& network, std::int64_t layer, const Tensor& previous);
    void visit_layer(const Network& network, std::int64_t layer, const Tensor& previous,
                     std::span<const NodeId> nodes, const RowVisitor& visit);
    Tensor run_chunk(const Network& network, std::int64_t layer, const Tensor& previous,
                     const Shared<Block>& block);
    std::size_t chunk_length(std::span<const NodeId> nodes, std::int64_t outputs) const;

    Graph graph_;
    Device device_;
    PartServer* part_;
    const ProcessGroup& group_;
    std::int64_t chunk_size_;
    /// Whether every layer needs compact blocks.
    bool compacts_;
    GraphReader reader_;
    FeatureStore features_;
    std::vector<Chunk> chunks_;
    std::shared_ptr<FeatureRows> fetched_ = std::make_shared<FeatureRows>();
    std::vector<float> fetched_hidden_;
};

}  // namespace edgewise
