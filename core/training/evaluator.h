#pragma once

#include "core/distributed/process_group.h"
#include "core/models/network.h"
#include "core/sampling/block_builder.h"

namespace edgewise {

/// Runs a network on whole neighbourhoods, one layer at a time and in chunks, so that memory holds
/// two layers' outputs and never a whole forward pass. The ranks share the work.
class Evaluator {
public:
    static constexpr std::int64_t usual_chunk_size = 1 << 20;

    /// A chunk ends once its nodes and edges together reach `chunk_size`.
    Evaluator(const Graph& graph, const Features& features, const Config& config,
              const ProcessGroup& group, std::int64_t chunk_size = usual_chunk_size);

    /// A row for each of the nodes, which must be distinct, in their order.
    Tensor logits(const Network& network, std::span<const NodeId> nodes);

    /// The last hidden layer's row for every node. Undefined for a network of one layer.
    Tensor last_hidden(const Network& network);
    /// Every node's logits, from those rows.
    Tensor all_logits(const Network& network, const Tensor& hidden);

private:
    std::vector<NodeId> all_nodes() const;
    Tensor run_layer(const Network& network, std::int64_t layer, const Tensor& previous,
                     std::span<const NodeId> nodes);
    std::size_t chunk_length(std::span<const NodeId> nodes) const;

    Graph graph_;
    const ProcessGroup& group_;
    std::int64_t chunk_size_;
    /// Whether every layer needs compact blocks.
    bool compacts_;
    FeatureStore features_;
    BlockBuilder in_place_builder_;
    BlockBuilder compact_builder_;
    std::vector<Block> chunk_;
    FeatureRows fetched_;
};

}  // namespace edgewise
