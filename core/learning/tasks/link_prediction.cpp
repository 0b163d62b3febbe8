#include <ATen/ops/tensor.h>

#include "core/learning/tasks/classification_loss.h"
#include "core/learning/tasks/link_scores.h"
#include "core/learning/tasks/pair_predictor.h"
#include "core/learning/tasks/predictors.h"
#include "core/learning/tasks/tasks.h"

// A row of outputs has a link's score and then those of its negatives. Its labels are a byte for
// each negative, which is 0 if the negative does not count.
namespace edgewise {
namespace {

/// Half of a row's loss is the link's, and half is the mean over its negatives.
Loss binary_cross_entropy(const LossInput& input) {
    const auto width = input.outputs.size(1);
    std::vector<std::int32_t> labels(input.outputs.numel());
    std::vector<float> weights;
    for (std::int64_t row = 0; row < input.outputs.size(0); ++row) {
        const auto counts = input.labels.subspan(row * (width - 1), width - 1);
        const auto negatives = std::max<std::int64_t>(std::ranges::count(counts, std::byte{1}), 1);
        labels[row * width] = 1;
        weights.push_back(0.5F);
        for (const auto count : counts) weights.push_back(0.5F * float(count) / float(negatives));
    }
    return classification_loss(input.outputs, labels, {width, input.shards.group()},
                               {.multi_label = true}, input.scale, weights);
}

/// The cross-entropy of telling the link from its negatives.
Loss softmax_cross_entropy(const LossInput& input) {
    constexpr float out_of_reach = -1e9;
    const auto& outputs = input.outputs;
    const auto width = outputs.size(1);
    std::vector<float> shifts(outputs.numel());
    for (std::int64_t at = 0; at < std::ssize(input.labels); ++at) {
        if (input.labels[at] == std::byte{0}) shifts[at + at / (width - 1) + 1] = out_of_reach;
    }
    const auto logits =
        outputs.detach().add(moved_to(at::tensor(shifts).view(outputs.sizes()), outputs.device()));
    return classification_loss(logits, std::vector<std::int32_t>(outputs.size(0)),
                               {width, input.shards.group()}, {}, input.scale);
}

class LinkPrediction : public TaskWithNetwork {
public:
    LinkPrediction() : TaskWithNetwork(make_pair_predictor) {}

    Objective objective(const TrainingContext& run) const override {
        return {run.config.link_loss == "softmax" ? softmax_cross_entropy : binary_cross_entropy};
    }

    Evaluation evaluate(Predictor& predictor, const TrainingContext& run) const override {
        if (!scores_)
            scores_.emplace(run.data.dataset(), run.config, run.group, run.data.training_links());
        return scores_->evaluate(dynamic_cast<PairPredictor&>(predictor).scorer());
    }

    PredictionColumns prediction_columns(const PredictionContext& model) const override {
        if (model.with_probabilities) {
            throw InputError(tr("A link's score ranks it, and is not a probability."),
                             tr("Leave --probabilities out."));
        }
        return {{{"score", ColumnType::Float}},
                [](std::span<const float> outputs, TableWriter& table) { table.add(outputs[0]); }};
    }

private:
    /// A task object serves one run.
    mutable std::optional<LinkScores> scores_;
};

}  // namespace

std::unique_ptr<Task> make_link_prediction_task() {
    return std::make_unique<LinkPrediction>();
}

}  // namespace edgewise
