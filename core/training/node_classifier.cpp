#include "core/training/classifier.h"
#include "core/training/evaluator.h"

namespace edgewise {
namespace {

class NodeClassifier : public Classifier {
public:
    NodeClassifier(const ClassifierData& data, const Config& config, const ProcessGroup& group)
        : features_(training_features(data.features, config)),
          network_(config, data.features.width, data.classes),
          evaluator_(data.graph, data.features, config, group) {}

    const std::vector<NamedTensor>& parameters() const override { return network_.parameters(); }

    Tensor training_logits(const MicroBatch& piece, Step& step) override {
        auto input = feature_input(features_, *piece.features);
        input.gather_seconds = &step.gather_seconds;
        return network_.train_forward(*piece.blocks, input, step.number);
    }

    Tensor logits(std::span<const NodeId> targets) override {
        return evaluator_.logits(network_, targets);
    }

    Outputs all_outputs() override {
        const auto hidden = evaluator_.last_hidden(network_);
        const auto all = evaluator_.all_logits(network_, hidden);
        return {all, hidden.defined() ? hidden : all};
    }

private:
    FeatureStore features_;
    Network network_;
    Evaluator evaluator_;
};

}  // namespace

std::unique_ptr<Classifier> make_node_classifier(const ClassifierData& data, const Config& config,
                                                 const ProcessGroup& group) {
    return std::make_unique<NodeClassifier>(data, config, group);
}

}  // namespace edgewise
