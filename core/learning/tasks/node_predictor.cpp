#include "core/engine/ops/aggregate.h"
#include "core/learning/tasks/predictors.h"

namespace edgewise {
namespace {

class NodePredictor : public Predictor {
public:
    NodePredictor(const ModelData& data, const Config& config, const ProcessGroup& group)
        : device_(data.device()),
          features_(GraphReader(data, config).training_features()),
          network_(config, data.features.width, data.outputs, data.network),
          evaluator_(data, config, network_, group),
          repeats_aggregates_(!sampler_entry(config.sampler).uses_batches &&
                              config.micro_batches <= config.ranks && config.input_dropout == 0 &&
                              network_.aggregates_features(data.features)) {}

    const std::vector<NamedTensor>& parameters() const override { return network_.parameters(); }
    std::vector<NamedTensor> state() const override {
        auto tensors = parameters();
        std::ranges::copy(network_.buffers(), std::back_inserter(tensors));
        return tensors;
    }

    std::int64_t batch_sum_count() const override { return network_.batch_sum_count(); }
    void end_step(const Tensor& batch_sums, std::int64_t /*targets*/) override {
        network_.update_statistics(batch_sums);
    }

    Tensor training_outputs(const MicroBatch& piece, Step& step) override {
        return network_.train_forward(piece.blocks, input_of(piece, step),
                                      {step.number, step.batch_sums});
    }
    Tensor training_hidden(const MicroBatch& piece, Step& step) override {
        return network_
            .train_hidden(piece.blocks, input_of(piece, step), {step.number, step.batch_sums})
            .dense;
    }
    Tensor output_layer(const Shared<Block>& block, const Tensor& hidden,
                        std::int64_t step) override {
        return network_.train_layer(network_.depth() - 1, block, {hidden}, step);
    }

    void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) override {
        evaluator_.visit_outputs(targets, visit);
    }

    AllOutputs all_outputs() override { return evaluator_.all_outputs(); }

private:
    LayerInput input_of(const MicroBatch& piece, Step& step) {
        auto input = feature_input(features_, piece.features, device_);
        input.gather_seconds = &step.gather_seconds;
        if (repeats_aggregates_ && !aggregates_.defined()) {
            aggregates_ = ops::aggregate(piece.blocks->front().edges, {}, input.dense);
            if (network_.precision() == Precision::Bfloat16)
                aggregates_ = aggregates_.to(at::kBFloat16);
        }
        input.known.aggregate = aggregates_;
        return input;
    }

    Device device_;
    FeatureStore features_;
    Network network_;
    Evaluator evaluator_;
    /// Whether every step aggregates the same features over the same block. The backward pass needs
    /// the result anyway, so keeping it adds nothing to a step's memory.
    bool repeats_aggregates_;
    Tensor aggregates_;
};

}  // namespace

std::unique_ptr<Predictor> make_node_predictor(const ModelData& data, const Config& config,
                                               const ProcessGroup& group) {
    return std::make_unique<NodePredictor>(data, config, group);
}

}  // namespace edgewise
