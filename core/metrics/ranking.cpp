#include "core/metrics/ranking.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/parallel.h"

namespace edgewise {
namespace {

/// One node's log-sum-exp of the logits: over all classes, and over all but the likeliest. These
/// give any class's log odds, which rank nodes as the probability does, but do not round to ties
/// when the model is very confident.
struct RowSums {
    RowSums() = default;
    explicit RowSums(std::span<const float> row)
        : likeliest(std::ranges::max_element(row) - row.begin()) {
        double second = -std::numeric_limits<double>::infinity();
        for (std::int64_t label = 0; label < std::ssize(row); ++label) {
            if (label != likeliest) second = std::max<double>(second, row[label]);
        }
        double sum = 0;
        for (std::int64_t label = 0; label < std::ssize(row); ++label) {
            if (label != likeliest) sum += std::exp(row[label] - second);
        }
        others = second + std::log(sum);
        all = row[likeliest] + std::log1p(std::exp(others - row[likeliest]));
    }

    double log_odds(std::span<const float> row, std::int64_t label) const {
        if (label == likeliest) return row[label] - others;
        if (row.size() == 2) return double(row[label]) - row[likeliest];
        return row[label] - all - std::log1p(-std::exp(row[label] - all));
    }

    std::int64_t likeliest = 0;
    double others = 0;
    double all = 0;
};

}  // namespace

double log_odds(std::span<const float> logits, std::int64_t label, bool multi_label) {
    return multi_label || logits.size() == 1 ? logits[label]
                                             : RowSums(logits).log_odds(logits, label);
}

std::optional<ClassRanking> rank_one_class(std::vector<std::pair<double, bool>> cases,
                                           std::vector<CurvePoint>* curve) {
    std::ranges::sort(cases, std::greater());
    double positives = 0;
    double negatives = 0;
    double wins = 0;
    double precisions = 0;
    for (auto first = cases.begin(); first != cases.end();) {
        double tied_positives = 0;
        double tied_negatives = 0;
        for (const double tie = first->first; first != cases.end() && first->first == tie; ++first)
            ++(first->second ? tied_positives : tied_negatives);
        wins += tied_negatives * (positives + tied_positives / 2);
        positives += tied_positives;
        negatives += tied_negatives;
        precisions += tied_positives * positives / (positives + negatives);
        if (curve != nullptr) curve->push_back({(first - 1)->first, positives, negatives});
    }
    if (positives == 0 || negatives == 0) return std::nullopt;
    return ClassRanking{wins / (positives * negatives), precisions / positives,
                        positives / (positives + negatives)};
}

RankingScores ranking_scores(const Predictions& predictions, std::int32_t positive_class) {
    const auto& labels = predictions.labels;
    std::vector<RowSums> sums(labels.multi_label ? 0 : predictions.rows());
    parallel_for(std::ssize(sums), 1024, [&](std::int64_t begin, std::int64_t end) {
        for (auto at = NodeId(begin); at < end; ++at) sums[at] = RowSums(predictions.row(at));
    });
    std::vector<std::optional<ClassRanking>> by_class(labels.classes);
    parallel_for(labels.classes, 1, [&](std::int64_t label, std::int64_t) {
        if (!labels.multi_label && labels.classes == 2 && label != positive_class) return;
        std::vector<std::pair<double, bool>> cases;
        cases.reserve(predictions.rows());
        for (NodeId at = 0; at < predictions.rows(); ++at) {
            const auto row = predictions.row(at);
            const auto truth = labels.of(at);
            if (labels.multi_label && truth[label] == unlabelled) continue;
            cases.emplace_back() =
                labels.multi_label ? std::pair<double, bool>(row[label], truth[label] == 1)
                                   : std::pair(sums[at].log_odds(row, label), truth[0] == label);
        }
        by_class[label] = rank_one_class(std::move(cases));
    });
    ClassRanking total;
    double counted = 0;
    for (const auto& own : by_class) {
        if (!own) continue;
        total.roc_auc += own->roc_auc;
        total.average_precision += own->average_precision;
        total.share += own->share;
        ++counted;
    }
    if (counted == 0) return {};
    return {total.roc_auc / counted, total.average_precision / counted, total.share / counted,
            std::move(by_class)};
}

}  // namespace edgewise
