#pragma once

#include "core/learning/training/predictor.h"

namespace edgewise {

/// A stack of graph layers, with a row of outputs for each node.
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

    /// The outputs, on the model's device, of nodes that each see the edges up to a time. Each hop
    /// draws as many neighbours as in training, and the same ones in every call.
    AllOutputs outputs_at(std::span<const NodeId> nodes, std::span<const Timestamp> times);
    /// How many targets to pass to `outputs_at`.
    std::size_t targets_at_once() const;

protected:
    const ModelData& data() const { return data_; }

private:
    LayerInput input_of(const MicroBatch& piece, Step& step);
    bool evaluates_in_time() const;
    void visit_in_time(
        std::span<const NodeId> targets,
        const std::function<void(std::span<const NodeId>, const AllOutputs&)>& visit);

    ModelData data_;
    const Config& config_;
    GraphReader reader_;
    FeatureStore features_;
    Network network_;
    Evaluator evaluator_;
    std::optional<BlockBuilder> timed_builder_;
    /// Whether every step aggregates the same features over the same block. The backward pass needs
    /// the result anyway, so keeping it adds nothing to a step's memory.
    bool repeats_aggregates_;
    Tensor aggregates_;
};

}  // namespace edgewise
