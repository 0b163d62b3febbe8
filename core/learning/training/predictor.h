#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/engine/pipeline/batch.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/learning/models/layer.h"
#include "core/learning/training/evaluator.h"

namespace edgewise {

/// A network and its input handling: all that the training loop needs to predict for nodes or
/// shapes.
class Predictor {
public:
    virtual ~Predictor() = default;

    virtual const std::vector<NamedTensor>& parameters() const = 0;
    /// The parameters, followed by any buffers that affect the outputs.
    virtual std::vector<NamedTensor> state() const { return parameters(); }

    /// How many sums besides the gradients, such as batch norm's, are accumulated over a batch.
    virtual std::int64_t batch_sum_count() const { return 0; }
    /// Receives those sums, reduced over all ranks, for a batch of this many targets.
    virtual void end_step(const Tensor& /*batch_sums*/, std::int64_t /*targets*/) {}

    struct Step {
        std::int64_t number = 0;
        /// On the device.
        Tensor batch_sums;
        double gather_seconds = 0;
    };
    virtual Tensor training_outputs(const MicroBatch& piece, Step& step) = 0;
    /// `training_outputs` in two steps: the output layer's input, and the output layer. The block
    /// and the rows may come from another rank.
    virtual Tensor training_hidden(const MicroBatch& piece, Step& step) = 0;
    virtual Tensor output_layer(const Shared<Block>& block, const Tensor& hidden,
                                std::int64_t step) = 0;

    /// Passes the outputs of this rank's targets to `visit`, in chunks of any order and on the CPU.
    /// Every rank must call it.
    virtual void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) = 0;

    virtual AllOutputs all_outputs() = 0;
};

}  // namespace edgewise
