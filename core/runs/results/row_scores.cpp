#include "core/runs/results/row_scores.h"

namespace edgewise {
namespace {

Labels labels_of_row(const Outcomes& outcomes, NodeId row) {
    const auto& all = outcomes.dataset().labels();
    return {all.classes, all.multi_label, all.of(outcomes.target(row))};
}

}  // namespace

Confusion confusion_of(const Outcomes& outcomes, const Rows& rows) {
    Confusion confusion(std::int32_t(outcomes.schema().outputs()), outcomes.schema().multi_label);
    for (const NodeId row : rows)
        confusion.add({outcomes.outputs(row), labels_of_row(outcomes, row)}, outcomes.thresholds());
    return confusion;
}

Residuals residuals_of(const Outcomes& outcomes, const Rows& rows) {
    Residuals residuals(outcomes.schema().target_scales);
    for (const NodeId row : rows)
        residuals.add(outcomes.outputs(row),
                      outcomes.dataset().labels().quantities_of(outcomes.target(row)));
    return residuals;
}

std::vector<double> ranks_of(const Outcomes& outcomes, const Rows& rows) {
    std::vector<double> ranks;
    for (const NodeId row : rows)
        std::ranges::transform(outcomes.ranks(row), std::back_inserter(ranks), &RankedLink::rank);
    return ranks;
}

RankingScores ranking_of(const Outcomes& outcomes, const Rows& rows, std::int32_t positive_class) {
    constexpr std::int64_t most_logits = 1 << 24;
    const auto classes = std::int32_t(outcomes.schema().outputs());
    if (classes > 2 && std::ssize(rows) * classes > most_logits) return {};
    std::vector<float> logits;
    std::vector<std::int32_t> labels;
    for (const NodeId row : rows) {
        std::ranges::copy(outcomes.outputs(row), std::back_inserter(logits));
        std::ranges::copy(labels_of_row(outcomes, row).values, std::back_inserter(labels));
    }
    return ranking_scores({logits, {classes, outcomes.schema().multi_label, labels}},
                          positive_class);
}

std::vector<std::pair<double, bool>> cases_of(const Outcomes& outcomes, const Rows& rows, Role role,
                                              std::int32_t label) {
    std::vector<std::pair<double, bool>> cases;
    if (outcomes.kind() == AnswerKind::Link) {
        for (const NodeId row : rows) cases.emplace_back(outcomes.outputs(row)[0], true);
        for (const float score : outcomes.scores_of_negatives(role))
            cases.emplace_back(score, false);
        return cases;
    }
    const bool multi_label = outcomes.schema().multi_label;
    for (const NodeId row : rows) {
        const auto truth = labels_of_row(outcomes, row).values[multi_label ? label : 0];
        if (truth != unlabelled)
            cases.emplace_back(log_odds(outcomes.outputs(row), label, multi_label),
                               truth == (multi_label ? 1 : label));
    }
    return cases;
}

std::optional<double> score_of(const Outcomes& outcomes, const Rows& rows, Role role,
                               const MetricEntry& metric) {
    if (metric.is_of_ranks()) return score_of_ranks(metric, ranks_of(outcomes, rows));
    if (outcomes.kind() == AnswerKind::Quantities)
        return residuals_of(outcomes, rows).score(metric.id);
    if (!metric.ranks) return confusion_of(outcomes, rows).score(metric.id);
    const bool is_area = metric.id == Metric::RocAuc;
    if (outcomes.kind() == AnswerKind::Link) {
        const auto ranking = rank_one_class(cases_of(outcomes, rows, role, 0));
        if (!ranking) return std::nullopt;
        return is_area ? ranking->roc_auc : ranking->average_precision;
    }
    const auto ranking = ranking_of(outcomes, rows, outcomes.positive_class());
    return is_area ? ranking.roc_auc : ranking.average_precision;
}

}  // namespace edgewise
