#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/engine/pipeline/batch.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/learning/models/layer.h"
#include "core/learning/training/evaluator.h"

namespace edgewise {

/// A network together with the way that it is fed: all that the training loop needs to know about
/// predicting for nodes or shapes.
class Predictor {
public:
    virtual ~Predictor() = default;

    virtual const std::vector<NamedTensor>& parameters() const = 0;
    /// The parameters, and then whatever else its answers depend on.
    virtual std::vector<NamedTensor> state() const { return parameters(); }

    /// How many sums, apart from the gradients, the pieces of a batch add to.
    virtual std::int64_t batch_sum_count() const { return 0; }
    /// Takes those sums, over all ranks, for a batch of this many targets.
    virtual void end_step(std::span<const float> /*batch_sums*/, std::int64_t /*targets*/) {}

    struct Step {
        std::int64_t number = 0;
        std::span<float> batch_sums;
        double gather_seconds = 0;
    };
    virtual Tensor training_outputs(const MicroBatch& piece, Step& step) = 0;
    /// The same in two halves: the rows that the output layer reads, and that layer. The block and
    /// the rows may be another rank's.
    virtual Tensor training_hidden(const MicroBatch& piece, Step& step) = 0;
    virtual Tensor output_layer(const Shared<Block>& block, const Tensor& hidden,
                                std::int64_t step) = 0;

    /// Gives the outputs of this rank's targets, a run of them at a time and on the CPU. Every rank
    /// must call it.
    virtual void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) = 0;

    /// A row for every node or shape. The embeddings are the last hidden layer's output or, where
    /// there is no hidden layer, the outputs.
    struct Outputs {
        Tensor values;
        Tensor embeddings;
    };
    virtual Outputs all_outputs() = 0;
};

}  // namespace edgewise
