#pragma once

#include "core/learning/training/evaluation_plan.h"

namespace edgewise {

using RowVisitor = std::function<void(std::span<const NodeId> nodes, const Tensor& rows)>;

struct EvaluatorLimits {
    /// See ChunkBuilder.
    std::int64_t chunk_size = 1 << 20;
    /// The memory for the first layer's aggregates. By default, it follows from the features' size.
    std::optional<std::int64_t> kept_bytes = {};
};

/// Layer-wise inference on full neighbourhoods, in chunks, so that memory holds one layer's input
/// and output and never a whole forward pass. The ranks share the work, and all of them must make
/// each call. With partitions, a rank computes and holds only its own nodes' rows. A GPU keeps the
/// layers' inputs, the features and the blocks, as far as it has room. Results are always returned
/// on the CPU.
///
/// An evaluator serves one network, whose weights may change between calls.
class Evaluator {
public:
    Evaluator(const ModelData& data, const Config& config, const Network& network,
              const ProcessGroup& group, const EvaluatorLimits& limits = {});

    /// Passes the outputs of this rank's targets, which must be distinct, to `visit` in any order.
    /// Calls are quickest if the targets stay the same.
    void visit_outputs(std::span<const NodeId> targets, const RowVisitor& visit);
    /// Needs the whole graph in one process.
    AllOutputs all_outputs();

private:
    /// A layer's input, with a row for every node. The first layer reads features instead of
    /// `dense`. A layer that projects first has `messages`, and may have `own` instead of `dense`:
    /// see KnownTerms.
    struct WholeInput {
        Tensor dense;
        Tensor messages;
        Tensor own;
    };

    using BlockVisitor = std::function<void(const Shared<Block>&, const Tensor& rows)>;

    void plan(std::span<const NodeId> targets, bool is_repeated);
    void use_room_on_gpu(EvaluationOptions& options, bool is_repeated);
    void copy_features_to_gpu();
    Tensor whole_rows(std::int64_t rows, std::int64_t columns, bool is_gathered) const;

    /// Returns the last layer's input, which has its dense rows if `keeps_dense` is set. With
    /// linear layers after it, `visit_embeddings` gets the input of the last of those.
    WholeInput run_layers(bool keeps_dense, const RowVisitor& visit,
                          const RowVisitor& visit_embeddings = {});
    /// Where the block's destinations are in a layer's whole input.
    std::span<const NodeId> rows_of_destinations(const Block& block);
    WholeInput project_features();
    WholeInput compute_next_input(std::int64_t layer, const WholeInput& input, bool keeps_dense);
    void exchange(const WholeInput& input) const;

    void visit_layer(std::int64_t layer, const WholeInput& input, const BlockVisitor& visit);
    void visit_kept_nodes(const BlockVisitor& visit);
    void keep_aggregates(const std::vector<NodeId>& nodes);
    LayerInput chunk_input(std::int64_t layer, const WholeInput& input, const Block& block);
    /// What the first layer reads for a block, and the rows of only its destinations.
    LayerInput features_for(const Block& block);
    LayerInput own_features(const Block& block);
    LayerInput fetch_features(std::span<const NodeId> nodes, std::span<const NodeId> on_device);
    bool reads_own_rows(std::int64_t layer) const;
    ChunkBuilder::Sources feature_sources() const;

    ModelData data_;
    const Network& network_;
    const ProcessGroup& group_;
    GraphReader reader_;
    FeatureStore features_;
    /// All rows of the features on the model's device, or undefined if they must be fetched.
    Tensor all_features_;
    /// Where the layers' whole inputs are.
    at::Device home_ = at::kCPU;
    EvaluationOptions options_;
    /// Whether every layer needs compact blocks.
    bool compacts_;
    ChunkBuilder chunks_;
    EvaluationPlan plan_;
    /// A row for each of the plan's kept nodes.
    Tensor kept_aggregates_;
    std::shared_ptr<FeatureRows> fetched_ = std::make_shared<FeatureRows>();
    std::vector<float> fetched_hidden_;
    std::vector<NodeId> rows_in_part_;
};

/// The outputs of every node, on every rank. Each rank passes its share of them to `evaluate`.
Tensor outputs_of_all_nodes(
    const ModelData& data, const ProcessGroup& group,
    const std::function<void(std::span<const NodeId>, const RowVisitor&)>& evaluate);

}  // namespace edgewise
