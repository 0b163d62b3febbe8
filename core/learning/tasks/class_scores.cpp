#include "core/learning/tasks/class_scores.h"

#include <algorithm>
#include <array>

#include "core/base/atomic_file.h"
#include "core/base/parallel.h"
#include "core/engine/distributed/message.h"
#include "core/learning/tasks/held_out.h"
#include "core/metrics/confusion.h"
#include "core/metrics/ranking.h"

namespace edgewise {
namespace {

template <typename T>
void join_from_all_ranks(const ProcessGroup& group, std::vector<T>& values) {
    if (group.size() == 1) return;
    const auto pieces = group.all_gather(bytes_of<T>(values));
    values.clear();
    for (const auto& bytes : pieces)
        MessageReader(bytes).append_to(values, std::int64_t(bytes.size() / sizeof(T)));
}

/// Whether the logits are few enough to keep for the ranking metrics.
bool has_few_logits(const DatasetInfo& info, std::int64_t split) {
    constexpr std::int64_t most_logits = 1 << 22;
    const auto& sizes = info.splits.at(split);
    return info.classes == 2 || (sizes.valid + sizes.test) * info.classes <= most_logits;
}

class ClassScores {
public:
    ClassScores(Predictor& predictor, const TrainingContext& run);

    /// Leaves `Evaluation::report` unset.
    Evaluation evaluation() const { return {are_logits_finite_, score_, valid_loss_, thresholds_}; }
    ScoreReport report();

private:
    /// The validation nodes, the test nodes, or a sample of the training nodes.
    struct Nodes {
        Confusion confusion;
        /// Empty unless the logits are kept.
        std::vector<float> logits = {};
        std::vector<std::int32_t> labels = {};
        std::optional<RankingScores> ranking = {};

        void add(Nodes others) {
            std::ranges::transform(confusion.counts(), others.confusion.counts(),
                                   confusion.counts().begin(), std::plus());
            logits.insert(logits.end(), others.logits.begin(), others.logits.end());
            labels.insert(labels.end(), others.labels.begin(), others.labels.end());
        }
    };
    /// Aligned so that two threads' totals share no cache line.
    struct alignas(64) GroupTotals {
        Nodes valid;
        Nodes test;
        Nodes train;
        double valid_loss = 0;
        double valid_nodes = 0;
    };

    void collect(Predictor& predictor, const TrainingContext& run);
    Predictions predictions_of(const Nodes& nodes) const;
    const RankingScores& ranking_of(Nodes& nodes) const;
    std::optional<double> score_of(Nodes& nodes, Metric metric) const;
    std::optional<double> baseline_of(Nodes& nodes) const;

    const RankData& data_;
    const DatasetInfo& info_;
    const MetricEntry& metric_;
    bool chooses_thresholds_;
    bool keeps_logits_;
    Nodes valid_;
    Nodes test_;
    Nodes train_;
    bool are_logits_finite_ = true;
    std::optional<double> valid_loss_;
    Thresholds thresholds_;
    HeldOutScore score_;
};

ClassScores::ClassScores(Predictor& predictor, const TrainingContext& run)
    : data_(run.data),
      info_(run.data.info()),
      metric_(metric_entry(run.config.metric)),
      chooses_thresholds_(run.config.thresholds == "validation" &&
                          gains_from_thresholds(metric_.id, info_.multi_label)),
      keeps_logits_(metric_.ranks || chooses_thresholds_ ||
                    has_few_logits(info_, run.config.split)),
      valid_{{info_.classes, info_.multi_label}},
      test_(valid_),
      train_(valid_) {
    collect(predictor, run);
    if (!are_logits_finite_) return;
    if (chooses_thresholds_)
        thresholds_ = choose_thresholds(predictions_of(valid_), metric_.id, data_.class_sizes());
    for (auto* nodes : {&valid_, &test_, &train_})
        nodes->confusion.add(predictions_of(*nodes), thresholds_);
    score_ = {score_of(valid_, metric_.id), score_of(test_, metric_.id),
              score_of(train_, metric_.id)};
}

void ClassScores::collect(Predictor& predictor, const TrainingContext& run) {
    std::array<double, 2> sums{};
    double& loss = sums[0];
    double& valid_nodes = sums[1];
    const auto add = [&](const Predictions& one, Nodes& nodes) {
        if (!keeps_logits_) {
            nodes.confusion.add(one, {});
            return;
        }
        nodes.logits.insert(nodes.logits.end(), one.logits.begin(), one.logits.end());
        nodes.labels.insert(nodes.labels.end(), one.labels.values.begin(), one.labels.values.end());
    };
    std::vector<GroupTotals> groups(thread_count(), {valid_, test_, train_});
    are_logits_finite_ = visit_held_out_nodes(
        predictor, run, std::ssize(groups), [&](std::int64_t group, const HeldOutNode& node) {
            auto& totals = groups[group];
            const Predictions one{
                node.outputs,
                {info_.classes, info_.multi_label, label_values<std::int32_t>(node.labels)}};
            if (node.is_test) add(one, totals.test);
            if (node.is_train()) add(one, totals.train);
            if (!node.is_valid) return;
            add(one, totals.valid);
            totals.valid_loss += summed_loss(one);
            ++totals.valid_nodes;
        });
    for (auto& totals : groups) {
        valid_.add(std::move(totals.valid));
        test_.add(std::move(totals.test));
        train_.add(std::move(totals.train));
        loss += totals.valid_loss;
        valid_nodes += totals.valid_nodes;
    }

    run.group.sum(std::span<double>(sums));
    if (valid_nodes > 0) valid_loss_ = loss / valid_nodes;
    for (auto* nodes : {&valid_, &test_, &train_}) {
        run.group.sum(nodes->confusion.counts());
        join_from_all_ranks(run.group, nodes->logits);
        join_from_all_ranks(run.group, nodes->labels);
    }
}

Predictions ClassScores::predictions_of(const Nodes& nodes) const {
    return {nodes.logits, {info_.classes, info_.multi_label, nodes.labels}};
}

const RankingScores& ClassScores::ranking_of(Nodes& nodes) const {
    if (!nodes.ranking)
        nodes.ranking = ranking_scores(predictions_of(nodes), positive_of_two(data_.class_sizes()));
    return *nodes.ranking;
}

std::optional<double> ClassScores::score_of(Nodes& nodes, Metric metric) const {
    if (metric == Metric::RocAuc) return ranking_of(nodes).roc_auc;
    if (metric == Metric::AveragePrecision) return ranking_of(nodes).average_precision;
    return nodes.confusion.score(metric);
}

std::optional<double> ClassScores::baseline_of(Nodes& nodes) const {
    if (metric_.id == Metric::RocAuc) return 0.5;
    if (metric_.id == Metric::AveragePrecision) return ranking_of(nodes).chance_precision;
    const auto sizes = data_.class_sizes();
    return nodes.confusion.score_of_constant(
        metric_.id, std::int32_t(std::ranges::max_element(sizes) - sizes.begin()));
}

ScoreReport ClassScores::report() {
    constexpr std::int32_t most_thresholds_listed = 1000;
    constexpr std::int64_t most_classes_named = 5;
    ScoreReport report;
    for (const auto& metric : metric_catalogue()) {
        if (metric.labels != LabelKind::Classes || (metric.ranks && !keeps_logits_)) continue;
        report.scores[metric.name] = {score_of(valid_, metric.id), score_of(test_, metric.id)};
    }
    report.valid_loss = valid_loss_;
    report.baseline = {baseline_of(valid_), baseline_of(test_)};
    const auto thresholds = thresholds_.probabilities(info_.multi_label);
    for (std::int32_t label = 0; label < info_.classes; ++label) {
        if (!thresholds.empty() && info_.classes <= most_thresholds_listed)
            report.thresholds[info_.class_name(label)] = thresholds[label];
        const bool is_untrained = data_.class_sizes()[label] == 0 && info_.class_sizes[label] > 0;
        if (is_untrained && ++report.untrained_classes <= most_classes_named)
            report.untrained_names.push_back(info_.class_name(label));
    }
    return report;
}

}  // namespace

Evaluation evaluate_classes(Predictor& predictor, const TrainingContext& run) {
    const auto scores = std::make_shared<ClassScores>(predictor, run);
    auto evaluation = scores->evaluation();
    evaluation.report = [scores] { return scores->report(); };
    return evaluation;
}

}  // namespace edgewise
