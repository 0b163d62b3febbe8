#include <ATen/ops/tensor.h>

#include <cmath>

#include "core/learning/tasks/held_out.h"
#include "core/learning/tasks/predictors.h"
#include "core/learning/tasks/tasks.h"
#include "core/metrics/residuals.h"

// The network learns each target minus its mean and over its standard deviation, both taken from
// the training nodes. Scores and predictions are in the targets' own units.
namespace edgewise {
namespace {

const std::vector<TargetScale>& scales_of(const TrainingContext& run) {
    return run.data.info().profile.labels.at(run.config.split).target_scales;
}

/// Missing labels add nothing to the loss.
Loss squared_error(const LossInput& input, std::span<const TargetScale> scales) {
    const at::NoGradGuard no_gradients;
    const auto labels = label_values<float>(input.labels);
    std::vector<float> truth(labels.size());
    std::vector<float> weights(labels.size());
    for (std::size_t at = 0; at < labels.size(); ++at) {
        if (std::isnan(labels[at])) continue;
        truth[at] = float(scales[at % scales.size()].standardised(labels[at]));
        weights[at] = input.weights.empty() ? 1 : input.weights[at / scales.size()];
    }
    const auto own_columns = [&](const std::vector<float>& values) {
        const auto all = at::tensor(values).view({-1, std::ssize(scales)});
        return input.shards.share_of_rank(all, input.shards.group().rank())
            .to(input.outputs.scalar_type());
    };
    if (!input.outputs.is_cpu())
        return loss_on_gpu(input.outputs,
                           {gpu::LossKind::Squared, own_columns(truth), own_columns(weights)},
                           input.scale);
    const auto errors = input.outputs.sub(own_columns(truth));
    const auto weighted = errors.mul(own_columns(weights));
    return {weighted.mul(errors).sum(at::kDouble), weighted.mul(2 * input.scale)};
}

ScoreReport report_on(const Residuals& valid, const Residuals& test, const TrainingContext& run) {
    const auto& targets = run.data.info().targets;
    ScoreReport report;
    for (const auto& metric : metric_catalogue()) {
        if (metric.labels != LabelKind::Quantities) continue;
        report.scores[metric.name] = {valid.score(metric.id), test.score(metric.id)};
        for (std::size_t at = 0; targets.size() > 1 && at < targets.size(); ++at)
            report.target_scores[targets[at].name][metric.name] = {
                valid.score_of_target(metric.id, at), test.score_of_target(metric.id, at)};
    }
    const auto own = metric_entry(run.config.metric).id;
    report.baseline = {valid.of_training_means().score(own), test.of_training_means().score(own)};
    report.valid_loss = valid.standardised_squared_error();
    return report;
}

class Regression : public TaskWithNetwork {
public:
    using TaskWithNetwork::TaskWithNetwork;

    Objective objective(const TrainingContext& run) const override {
        return {[scales = scales_of(run)](const LossInput& input) {
                    return squared_error(input, scales);
                },
                run.data.info().outputs()};
    }

    Evaluation evaluate(Predictor& predictor, const TrainingContext& run) const override {
        Residuals valid(scales_of(run));
        Residuals test(scales_of(run));
        Residuals train(scales_of(run));
        const bool are_finite =
            visit_held_out_nodes(predictor, run, 1, [&](auto /*group*/, const HeldOutNode& node) {
                if (node.is_valid) valid.add(node.outputs, label_values<float>(node.labels));
                if (node.is_test) test.add(node.outputs, label_values<float>(node.labels));
                if (node.is_train()) train.add(node.outputs, label_values<float>(node.labels));
            });
        for (auto* part : {&valid, &test, &train}) run.group.sum(part->sums());
        const auto report = share(report_on(valid, test, run));
        auto score = report->scores.at(run.config.metric);
        score.train = train.score(metric_entry(run.config.metric).id);
        return {are_finite, score, report->valid_loss, {}, [report] { return *report; }};
    }

    PredictionColumns prediction_columns(const PredictionContext& model) const override {
        if (model.with_probabilities) {
            throw InputError(tr("This is a regression model, so it has no probabilities."),
                             tr("Leave --probabilities out."));
        }
        const auto& names = model.schema.target_names;
        std::vector<ColumnHeading> headings;
        headings.reserve(names.size());
        for (const auto& name : names)
            headings.push_back(
                {names.size() == 1 ? "prediction" : "prediction(" + name + ")", ColumnType::Float});
        return {headings, [&scales = model.schema.target_scales](std::span<const float> outputs,
                                                                 TableWriter& table) {
                    for (std::size_t at = 0; at < scales.size(); ++at)
                        table.add(float(scales[at].in_own_unit(outputs[at])));
                }};
    }
};

}  // namespace

std::unique_ptr<Task> make_node_regression_task() {
    return std::make_unique<Regression>(make_node_predictor);
}

std::unique_ptr<Task> make_edge_regression_task() {
    return std::make_unique<Regression>(make_pair_predictor);
}

std::unique_ptr<Task> make_graph_regression_task() {
    return std::make_unique<Regression>(make_graph_predictor);
}

}  // namespace edgewise
