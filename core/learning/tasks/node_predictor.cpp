#include "core/learning/tasks/node_predictor.h"

#include "core/engine/ops/aggregate.h"
#include "core/learning/training/training_batches.h"

namespace edgewise {

NodePredictor::NodePredictor(const ModelData& data, const Config& config, const ProcessGroup& group)
    : data_(data),
      reader_(data, config),
      features_(reader_.training_features()),
      network_(config, data.features.width, data.outputs, data.network),
      in_batches_(data, config, network_),
      repeats_aggregates_(repeats_blocks(config) && config.micro_batches <= config.ranks &&
                          config.input_dropout == 0 &&
                          network_.aggregates_features(data.features)) {
    const bool nodes_have_times = data.samples_in_time(config) && !is_on_pairs(config);
    if (!network_.is_own() && !nodes_have_times) by_layer_.emplace(data, config, network_, group);
}

std::vector<NamedTensor> NodePredictor::state() const {
    auto tensors = parameters();
    std::ranges::copy(network_.buffers(), std::back_inserter(tensors));
    return tensors;
}

LayerInput NodePredictor::input_of(const MicroBatch& piece, Step& step) {
    auto input = feature_input(features_, piece.features, data_.device());
    input.gather_seconds = &step.gather_seconds;
    if (repeats_aggregates_ && !aggregates_.defined()) {
        aggregates_ = ops::aggregate(piece.blocks->front().edges, {}, input.dense);
        if (network_.precision() == Precision::Bfloat16)
            aggregates_ = aggregates_.to(at::kBFloat16);
    }
    input.known.aggregate = aggregates_;
    return input;
}

Tensor NodePredictor::training_outputs(const MicroBatch& piece, Step& step) {
    if (network_.is_own()) {
        const TrainingStep own_step(step.number, step.batch_sums);
        return network_.run_own(piece.host_blocks, input_of(piece, step), &own_step);
    }
    return network_.train_forward(piece.blocks, input_of(piece, step),
                                  {step.number, step.batch_sums});
}

Tensor NodePredictor::training_hidden(const MicroBatch& piece, Step& step) {
    return network_
        .train_hidden(piece.blocks, input_of(piece, step), {step.number, step.batch_sums})
        .dense;
}

void NodePredictor::evaluate(std::span<const NodeId> targets, const RowVisitor& visit) {
    by_layer_ ? by_layer_->visit_outputs(targets, visit)
              : in_batches_.visit_outputs(targets, visit);
}

AllOutputs NodePredictor::all_outputs() {
    return by_layer_ ? by_layer_->all_outputs() : in_batches_.all_outputs();
}

}  // namespace edgewise
