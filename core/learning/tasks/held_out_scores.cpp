#include "core/learning/tasks/held_out_scores.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/base/atomic_file.h"
#include "core/engine/distributed/message.h"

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

/// Whether keeping them for the metrics that rank costs little memory and time.
bool has_few_logits(const DatasetInfo& info, std::int64_t split) {
    constexpr std::int64_t most_logits = 1 << 22;
    const auto& sizes = info.splits.at(split);
    return info.classes == 2 || (sizes.valid + sizes.test) * info.classes <= most_logits;
}

}  // namespace

HeldOutScores::HeldOutScores(Classifier& classifier, const RankData& data, const Config& config,
                             const ProcessGroup& group)
    : data_(data),
      info_(data.info()),
      metric_(metric_entry(config.metric)),
      chooses_thresholds_(config.thresholds == "validation" &&
                          gains_from_thresholds(metric_.id, info_.multi_label)),
      keeps_logits_(metric_.ranks || chooses_thresholds_ || has_few_logits(info_, config.split)),
      valid_{{info_.classes, info_.multi_label}},
      test_(valid_) {
    collect(classifier, config, group);
    if (!are_logits_finite_) return;
    if (chooses_thresholds_)
        thresholds_ = choose_thresholds(predictions_of(valid_), metric_.id, data.class_sizes());
    for (auto* nodes : {&valid_, &test_}) nodes->confusion.add(predictions_of(*nodes), thresholds_);
    score_ = {score_of(valid_, metric_.id), score_of(test_, metric_.id)};
}

void HeldOutScores::collect(Classifier& classifier, const Config& config,
                            const ProcessGroup& group) {
    const auto split = data_.split();
    const auto has_role = [&](NodeId node, Role role) { return (split[node] & bit_of(role)) != 0; };
    std::vector<NodeId> held_out;
    for (NodeId node = 0; node < std::ssize(split); ++node) {
        if (has_role(node, Role::Valid) || has_role(node, Role::Test)) held_out.push_back(node);
    }
    if (held_out.empty()) return;

    std::array<double, 3> sums{};
    double& loss = sums[0];
    double& valid_nodes = sums[1];
    double& non_finite_nodes = sums[2];
    const auto add = [&](const Predictions& one, Nodes& nodes) {
        if (!keeps_logits_) {
            nodes.confusion.add(one, {});
            return;
        }
        nodes.logits.insert(nodes.logits.end(), one.logits.begin(), one.logits.end());
        nodes.labels.insert(nodes.labels.end(), one.labels.values.begin(), one.labels.values.end());
    };
    const GraphReader reader(data_.model(), config);
    std::vector<std::int32_t> truth;
    const auto visit = [&](std::span<const NodeId> chunk, const Tensor& logits) {
        data_.gather_labels(reader, chunk, truth);
        const Labels labels{info_.classes, info_.multi_label, truth};
        const auto rows = matrix_of(logits);
        for (NodeId row = 0; row < rows.rows; ++row) {
            const Predictions one{std::span(rows.row(row), rows.columns),
                                  {info_.classes, info_.multi_label, labels.of(row)}};
            if (!std::isfinite(std::reduce(one.logits.begin(), one.logits.end())))
                ++non_finite_nodes;
            if (has_role(chunk[row], Role::Test)) add(one, test_);
            if (!has_role(chunk[row], Role::Valid)) continue;
            add(one, valid_);
            loss += summed_loss(one);
            ++valid_nodes;
        }
    };
    classifier.evaluate(data_.own_share(held_out), visit);

    group.sum(std::span<double>(sums));
    are_logits_finite_ = non_finite_nodes == 0;
    if (valid_nodes > 0) valid_loss_ = loss / valid_nodes;
    for (auto* nodes : {&valid_, &test_}) {
        group.sum(nodes->confusion.counts());
        join_from_all_ranks(group, nodes->logits);
        join_from_all_ranks(group, nodes->labels);
    }
}

Predictions HeldOutScores::predictions_of(const Nodes& nodes) const {
    return {nodes.logits, {info_.classes, info_.multi_label, nodes.labels}};
}

const RankingScores& HeldOutScores::ranking_of(Nodes& nodes) const {
    // Of two classes, the one of interest is the second, unless the first is clearly the rare one.
    const auto sizes = data_.class_sizes();
    if (!nodes.ranking)
        nodes.ranking = ranking_scores(predictions_of(nodes), 2 * sizes[0] <= sizes[1] ? 0 : 1);
    return *nodes.ranking;
}

std::optional<double> HeldOutScores::score_of(Nodes& nodes, Metric metric) const {
    if (metric == Metric::RocAuc) return ranking_of(nodes).roc_auc;
    if (metric == Metric::AveragePrecision) return ranking_of(nodes).average_precision;
    return nodes.confusion.score(metric);
}

std::optional<double> HeldOutScores::baseline_of(Nodes& nodes) const {
    if (metric_.id == Metric::RocAuc) return 0.5;
    if (metric_.id == Metric::AveragePrecision) return ranking_of(nodes).chance_precision;
    const auto sizes = data_.class_sizes();
    return nodes.confusion.score_of_constant(
        metric_.id, std::int32_t(std::ranges::max_element(sizes) - sizes.begin()));
}

ScoreReport HeldOutScores::report() {
    constexpr std::int32_t most_thresholds_listed = 1000;
    constexpr std::int64_t most_classes_named = 5;
    ScoreReport report;
    for (const auto& metric : metric_catalogue()) {
        if (metric.ranks && !keeps_logits_) continue;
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

}  // namespace edgewise
