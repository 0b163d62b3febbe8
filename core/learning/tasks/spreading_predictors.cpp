#include "core/learning/tasks/label_spreading.h"
#include "core/learning/tasks/node_predictor.h"
#include "core/learning/tasks/predictors.h"
#include "core/learning/training/node_rows.h"

namespace edgewise {
namespace {

/// It has no parameters. Its one training step only reports the loss.
class LabelPropagation : public Predictor {
public:
    LabelPropagation(const ModelData& data, const Config& config, const ProcessGroup& group)
        : outputs_(LabelSpreader(data, config, group).propagate_labels()) {}

    const std::vector<NamedTensor>& parameters() const override { return none_; }
    Tensor training_outputs(const MicroBatch& piece, Step& /*step*/) override {
        return take_rows(outputs_, piece.targets).requires_grad_();
    }
    Tensor training_hidden(const MicroBatch& piece, Step& step) override {
        return training_outputs(piece, step);
    }
    Tensor output_layer(const Shared<Block>& /*block*/, const Tensor& hidden,
                        std::int64_t /*step*/) override {
        return hidden;
    }
    void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) override {
        visit(targets, take_rows(outputs_, targets));
    }
    AllOutputs all_outputs() override { return {outputs_, outputs_}; }

private:
    std::vector<NamedTensor> none_;
    Tensor outputs_;
};

/// Trains as the network alone does. Evaluation and prediction then correct and smooth its outputs.
class SmoothedPredictor : public NodePredictor {
public:
    SmoothedPredictor(const ModelData& data, const Config& config, const ProcessGroup& group)
        : NodePredictor(data, config, group), group_(group), spreader_(data, config, group) {}

    void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) override {
        const auto smoothed = spreader_.correct_and_smooth(outputs_of_all_nodes(
            data(), group_,
            [&](auto nodes, const auto& keep) { NodePredictor::evaluate(nodes, keep); }));
        visit(targets, take_rows(smoothed, targets));
    }

    AllOutputs all_outputs() override {
        const auto [values, embeddings] = NodePredictor::all_outputs();
        return {spreader_.correct_and_smooth(values), embeddings};
    }

private:
    const ProcessGroup& group_;
    LabelSpreader spreader_;
};

}  // namespace

std::unique_ptr<Predictor> make_node_predictor(const ModelData& data, const Config& config,
                                               const ProcessGroup& group) {
    if (!model_entry(config.model).is_trained)
        return std::make_unique<LabelPropagation>(data, config, group);
    if (data.known_labels) return std::make_unique<SmoothedPredictor>(data, config, group);
    return std::make_unique<NodePredictor>(data, config, group);
}

}  // namespace edgewise
