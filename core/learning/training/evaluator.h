#pragma once

#include "core/learning/training/evaluation_plan.h"

namespace edgewise {

using RowVisitor = std::function<void(std::span<const NodeId> nodes, const Tensor& rows)>;

/// A row for every node or shape. The embeddings are the last hidden layer's output or, where there
/// is no hidden layer, the outputs.
struct AllOutputs {
    Tensor values;
    Tensor embeddings;
};

struct EvaluatorLimits {
    /// See ChunkBuilder.
    std::int64_t chunk_size = 1 << 20;
    /// The memory for the first layer's aggregates. By default, it follows from the features' size.
    std::optional<std::int64_t> kept_bytes = {};
};

/// Layer-wise inference on full neighbourhoods, in chunks, so that memory holds one layer's input
/// and output and never a whole forward pass. The ranks share the work, and all of them must make
/// each call. With partitions, a rank computes and holds only its own nodes' rows. Results are
/// always returned on the CPU.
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

    /// Returns the last layer's input, which has its dense rows if `keeps_dense` is set.
    WholeInput run_layers(bool keeps_dense, const RowVisitor& visit);
    WholeInput project_features();
    WholeInput compute_next_input(std::int64_t layer, const WholeInput& input, bool keeps_dense);
    void exchange(const WholeInput& input) const;

    void visit_layer(std::int64_t layer, WholeInput input, const RowVisitor& visit);
    void visit_kept_nodes(const RowVisitor& visit);
    void keep_aggregates(std::span<const NodeId> nodes);
    LayerInput chunk_input(std::int64_t layer, const WholeInput& input, const Block& block);
    /// What the first layer reads for a block, and the rows of only some nodes.
    LayerInput features_for(const Block& block);
    LayerInput features_of(std::span<const NodeId> nodes);
    bool reads_own_rows(std::int64_t layer) const;
    ChunkBuilder::Sources feature_sources() const;

    ModelData data_;
    const Network& network_;
    const ProcessGroup& group_;
    GraphReader reader_;
    FeatureStore features_;
    EvaluationOptions options_;
    /// Whether every layer needs compact blocks.
    bool compacts_;
    ChunkBuilder chunks_;
    EvaluationPlan plan_;
    /// A row for each of the plan's kept nodes.
    Tensor kept_aggregates_;
    std::shared_ptr<FeatureRows> fetched_ = std::make_shared<FeatureRows>();
    std::vector<float> fetched_hidden_;
};

}  // namespace edgewise
