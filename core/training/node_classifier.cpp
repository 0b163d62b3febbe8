#include "core/training/classifier.h"
#include "core/training/evaluator.h"

namespace edgewise {
namespace {

class NodeClassifier : public Classifier {
public:
    NodeClassifier(const Dataset& dataset, const Config& config, const ProcessGroup& group)
        : features_(training_features(dataset, config)),
          network_(config, dataset.info().features, dataset.info().classes),
          evaluator_(dataset, config, group) {}

    const std::vector<NamedTensor>& parameters() const override { return network_.parameters(); }

    Tensor training_logits(const MicroBatch& piece, Step& step) override {
        auto input = feature_input(features_, piece.features);
        input.gather_seconds = &step.gather_seconds;
        return network_.train_forward(*piece.blocks, input, step.number);
    }

    Tensor logits(std::span<const NodeId> targets) override {
        return evaluator_.logits(network_, targets);
    }

private:
    FeatureStore features_;
    Network network_;
    Evaluator evaluator_;
};

}  // namespace

std::unique_ptr<Classifier> make_node_classifier(const Dataset& dataset, const Config& config,
                                                 const ProcessGroup& group) {
    return std::make_unique<NodeClassifier>(dataset, config, group);
}

}  // namespace edgewise
