#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/learning/tasks/class_scores.h"
#include "core/learning/tasks/classification_loss.h"
#include "core/learning/tasks/prediction_table.h"
#include "core/learning/tasks/predictors.h"
#include "core/learning/tasks/tasks.h"

namespace edgewise {
namespace {

struct Verdict {
    std::string prediction;
    double confidence = 1;
    std::vector<double> probabilities;
};

void choose_class(std::span<const float> logits, const PredictionContext& model, Verdict& verdict) {
    const auto best = model.thresholds.chosen_class(logits);
    const double largest = std::ranges::max(logits);
    auto& probabilities = verdict.probabilities;
    std::ranges::transform(logits, probabilities.begin(),
                           [&](double logit) { return std::exp(logit - largest); });
    const double total = std::accumulate(probabilities.begin(), probabilities.end(), 0.0);
    for (double& probability : probabilities) probability /= total;
    verdict.prediction = model.schema.class_names[best];
    verdict.confidence = probabilities[best];
}

void choose_labels(std::span<const float> logits, const PredictionContext& model,
                   Verdict& verdict) {
    std::vector<std::string_view> chosen;
    verdict.confidence = 1;
    for (std::size_t label = 0; label < logits.size(); ++label) {
        const double yes = verdict.probabilities[label] =
            1 / (1 + std::exp(-double(logits[label])));
        const bool is_given = model.thresholds.accepts(logits, label);
        verdict.confidence *= is_given ? yes : 1 - yes;
        if (is_given) chosen.emplace_back(model.schema.class_names[label]);
    }
    verdict.prediction = join(chosen, "|");
}

class Classification : public TaskWithNetwork {
public:
    using TaskWithNetwork::TaskWithNetwork;

    Objective objective(const TrainingContext& run) const override {
        const auto& info = run.data.info();
        LossOptions options{info.multi_label, run.config.label_smoothing};
        if (run.config.class_weights == "balanced") {
            options.class_weights =
                balanced_weights(run.data.class_sizes(),
                                 double(info.splits.at(run.config.split).train), info.multi_label);
        }
        return {classification_loss(options), info.label_form().row_width(),
                info.multi_label && run.config.multi_label_loss == "sum"};
    }

    Evaluation evaluate(Predictor& predictor, const TrainingContext& run) const override {
        return evaluate_classes(predictor, run);
    }

    /// The confidence is the probability that the model gives to its answer. A multi-label answer
    /// lists its classes with "|" between them.
    PredictionColumns prediction_columns(const PredictionContext& model) const override {
        const NameColumn classes(model.schema.class_names);
        const bool is_number = !model.schema.multi_label && classes.type() == ColumnType::Integer;
        std::vector<ColumnHeading> headings{
            {"prediction", is_number ? ColumnType::Integer : ColumnType::Text},
            {"confidence", ColumnType::Float}};
        if (model.with_probabilities) {
            for (const auto& name : model.schema.class_names)
                headings.push_back({"p(" + name + ")", ColumnType::Float});
        }
        Verdict verdict{{}, 1, std::vector<double>(model.schema.outputs())};
        return {headings, [=](std::span<const float> logits, TableWriter& table) mutable {
                    (model.schema.multi_label ? choose_labels : choose_class)(logits, model,
                                                                              verdict);
                    table.add(is_number ? CellValue(parse_integer(verdict.prediction).value_or(0))
                                        : CellValue(std::string_view(verdict.prediction)));
                    table.add(float(verdict.confidence));
                    if (!model.with_probabilities) return;
                    for (const double share : verdict.probabilities) table.add(float(share));
                }};
    }
};

}  // namespace

std::unique_ptr<Task> make_node_classification_task() {
    return std::make_unique<Classification>(make_node_predictor);
}

std::unique_ptr<Task> make_edge_classification_task() {
    return std::make_unique<Classification>(make_pair_predictor);
}

std::unique_ptr<Task> make_graph_classification_task() {
    return std::make_unique<Classification>(make_graph_predictor);
}

std::unique_ptr<Task> make_point_cloud_classification_task() {
    return std::make_unique<Classification>(make_shape_predictor);
}

}  // namespace edgewise
