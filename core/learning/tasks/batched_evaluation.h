#pragma once

#include "core/learning/training/evaluator.h"

namespace edgewise {

/// Evaluates a batch of targets at a time, through all layers at once. That serves targets that
/// each have their own time, and users' models, whose layers cannot be run one by one. Each hop
/// draws as many neighbours as in training, and the same ones in every call. A user's model is
/// given the whole graph instead, if it trains on that or if the graph is small.
class BatchedEvaluation {
public:
    BatchedEvaluation(const ModelData& data, const Config& config, const Network& network);

    /// The outputs, on the model's device, of targets that each see the edges up to a time.
    AllOutputs outputs_at(std::span<const NodeId> targets, std::span<const Timestamp> times);
    /// How many targets to pass to `outputs_at`.
    std::size_t targets_at_once() const;

    void visit_outputs(std::span<const NodeId> targets, const RowVisitor& visit);
    AllOutputs all_outputs();

private:
    void visit_batches(std::span<const NodeId> targets,
                       const std::function<void(std::span<const NodeId>, const AllOutputs&)>& take);

    ModelData data_;
    /// The run's, with the sampler that evaluates.
    Config config_;
    const Network& network_;
    GraphReader reader_;
    std::optional<BlockBuilder> builder_;
};

}  // namespace edgewise
