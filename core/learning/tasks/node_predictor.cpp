#include "core/learning/tasks/node_predictor.h"

#include "core/engine/ops/aggregate.h"
#include "core/learning/training/node_rows.h"
#include "core/learning/training/training_batches.h"

namespace edgewise {

NodePredictor::NodePredictor(const ModelData& data, const Config& config, const ProcessGroup& group)
    : data_(data),
      config_(config),
      reader_(data, config),
      features_(reader_.training_features()),
      network_(config, data.features.width, data.outputs, data.network),
      evaluator_(data, config, network_, group),
      repeats_aggregates_(repeats_blocks(config) && config.micro_batches <= config.ranks &&
                          config.input_dropout == 0 &&
                          network_.aggregates_features(data.features)) {}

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
    return network_.train_forward(piece.blocks, input_of(piece, step),
                                  {step.number, step.batch_sums});
}

Tensor NodePredictor::training_hidden(const MicroBatch& piece, Step& step) {
    return network_
        .train_hidden(piece.blocks, input_of(piece, step), {step.number, step.batch_sums})
        .dense;
}

bool NodePredictor::evaluates_in_time() const {
    return data_.samples_in_time(config_) && !is_on_pairs(config_);
}

std::size_t NodePredictor::targets_at_once() const {
    constexpr std::int64_t most_unsampled = 256;
    return sampler_entry(config_.sampler).uses_batches ? config_.batch_size : most_unsampled;
}

AllOutputs NodePredictor::outputs_at(std::span<const NodeId> nodes,
                                     std::span<const Timestamp> times) {
    const at::NoGradGuard no_gradients;
    if (!timed_builder_) {
        auto options = block_options(config_);
        options.for_training = false;
        timed_builder_ = reader_.make_builder(options);
    }
    const auto blocks = std::make_shared<std::vector<Block>>();
    timed_builder_->build(nodes, 0, *blocks, times);
    return infer_batch(network_, data_.device(), reader_.evaluation_features(), blocks);
}

void NodePredictor::visit_in_time(
    std::span<const NodeId> targets,
    const std::function<void(std::span<const NodeId>, const AllOutputs&)>& visit) {
    while (!targets.empty()) {
        const auto nodes = targets.first(std::min(targets_at_once(), targets.size()));
        targets = targets.subspan(nodes.size());
        visit(nodes, outputs_at(nodes, data_.times_of(nodes)));
    }
}

void NodePredictor::evaluate(std::span<const NodeId> targets, const RowVisitor& visit) {
    if (!evaluates_in_time()) {
        evaluator_.visit_outputs(targets, visit);
        return;
    }
    visit_in_time(targets,
                  [&](auto nodes, const AllOutputs& rows) { visit(nodes, rows.values.cpu()); });
}

AllOutputs NodePredictor::all_outputs() {
    if (!evaluates_in_time()) return evaluator_.all_outputs();
    AllOutputs all;
    const auto count = data_.graph.node_count();
    visit_in_time(node_range(count), [&](auto nodes, const AllOutputs& rows) {
        if (!all.values.defined())
            all = {pooled_matrix(count, rows.values.size(1)),
                   pooled_matrix(count, rows.embeddings.size(1))};
        put_rows(all.values, nodes, rows.values.cpu());
        put_rows(all.embeddings, nodes, rows.embeddings.cpu().contiguous());
    });
    return all;
}

}  // namespace edgewise
