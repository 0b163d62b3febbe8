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
        return {headings, [=](std::span<const float> logits, TableWriter& table) {
                    const auto decision =
                        decide(logits, model.thresholds, model.schema.multi_label);
                    const auto answer = model.schema.names_of_classes(decision.chosen);
                    table.add(is_number ? CellValue(parse_integer(answer).value_or(0))
                                        : CellValue(std::string_view(answer)));
                    table.add(float(decision.confidence));
                    if (!model.with_probabilities) return;
                    for (const double share : decision.probabilities) table.add(float(share));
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
