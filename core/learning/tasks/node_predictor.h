#pragma once

#include "core/learning/tasks/batched_evaluation.h"
#include "core/learning/training/predictor.h"

namespace edgewise {

/// A stack of graph layers, with a row of outputs for each node. A user's model may also give a row
/// for each graph of a collection.
class NodePredictor : public Predictor {
public:
    NodePredictor(const ModelData& data, const Config& config, const ProcessGroup& group);

    const std::vector<NamedTensor>& parameters() const override { return network_.parameters(); }
    std::vector<NamedTensor> state() const override;
    std::int64_t batch_sum_count() const override { return network_.batch_sum_count(); }
    void end_step(const Tensor& batch_sums, std::int64_t /*targets*/) override {
        network_.update_statistics(batch_sums);
    }

    Tensor training_outputs(const MicroBatch& piece, Step& step) override;
    Tensor training_hidden(const MicroBatch& piece, Step& step) override;
    Tensor output_layer(const Shared<Block>& block, const Tensor& hidden,
                        std::int64_t step) override {
        return network_.train_output(block, hidden, step);
    }

    /// If the nodes are the targets and have times, these two give each its outputs at its time.
    void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) override;
    AllOutputs all_outputs() override;

    BatchedEvaluation& in_batches() { return in_batches_; }

protected:
    const ModelData& data() const { return data_; }

private:
    LayerInput input_of(const MicroBatch& piece, Step& step);

    ModelData data_;
    GraphReader reader_;
    FeatureStore features_;
    Network network_;
    /// Absent if the outputs can only be computed in batches.
    std::optional<Evaluator> by_layer_;
    BatchedEvaluation in_batches_;
    /// Whether every step aggregates the same features over the same block. The backward pass needs
    /// the result anyway, so keeping it adds nothing to a step's memory.
    bool repeats_aggregates_;
    Tensor aggregates_;
};

}  // namespace edgewise
