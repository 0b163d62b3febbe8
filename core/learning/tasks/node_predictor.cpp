#include "core/learning/training/predictor.h"

namespace edgewise {
namespace {

class NodeClassifier : public Classifier {
public:
    NodeClassifier(const ModelData& data, const Config& config, const ProcessGroup& group)
        : device_(data.device()),
          features_(GraphReader(data, config).training_features()),
          network_(config, data.features.width, data.classes, data.network),
          evaluator_(data, config, group) {}

    const std::vector<NamedTensor>& parameters() const override { return network_.parameters(); }
    std::vector<NamedTensor> state() const override {
        auto tensors = parameters();
        std::ranges::copy(network_.buffers(), std::back_inserter(tensors));
        return tensors;
    }

    Tensor training_logits(const MicroBatch& piece, Step& step) override {
        return network_.train_forward(piece.blocks, input_of(piece, step), step.number);
    }
    Tensor training_hidden(const MicroBatch& piece, Step& step) override {
        return network_.train_hidden(piece.blocks, input_of(piece, step), step.number).dense;
    }
    Tensor output_layer(const Shared<Block>& block, const Tensor& hidden, std::int64_t step) override {
        return network_.train_layer(network_.depth() - 1, block, {hidden}, step);
    }

    void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) override {
        evaluator_.visit_logits(network_, evaluator_.last_hidden(network_), targets, visit);
    }

    Outputs all_outputs() override {
        const auto hidden = evaluator_.last_hidden(network_);
        const auto all = evaluator_.all_logits(network_, hidden);
        return {all, hidden.defined() ? hidden : all};
    }

private:
    LayerInput input_of(const MicroBatch& piece, Step& step) const {
        auto input = feature_input(features_, piece.features, device_);
        input.gather_seconds = &step.gather_seconds;
        return input;
    }

    Device device_;
    FeatureStore features_;
    Network network_;
    Evaluator evaluator_;
};

}  // namespace

std::unique_ptr<Classifier> make_node_classifier(const ModelData& data, const Config& config,
                                                 const ProcessGroup& group) {
    return std::make_unique<NodeClassifier>(data, config, group);
}

}  // namespace edgewise
