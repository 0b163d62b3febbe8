#pragma once

#include <optional>

#include "core/metrics/predictions.h"

namespace edgewise {

/// One class against the rest.
struct ClassRanking {
    double roc_auc = 0;
    double average_precision = 0;
    /// The share of the cases that are positive.
    double share = 0;
};

/// How many cases are accepted by a threshold that is just below one of their scores.
struct CurvePoint {
    double score = 0;
    double positives = 0;
    double negatives = 0;
};

/// A case is a score, and whether it is positive. The result is empty unless both kinds occur.
/// `curve`, if given, gets a point for each distinct score, the highest first.
std::optional<ClassRanking> rank_one_class(std::vector<std::pair<double, bool>> cases,
                                           std::vector<CurvePoint>* curve = nullptr);

/// ln(p / (1 - p)) for the class's probability p.
double log_odds(std::span<const float> logits, std::int64_t label, bool multi_label);

/// One-vs-rest scores, macro-averaged over the classes or labels. A class that every node has, or
/// that no node has, is left out. If no class remains, the scores are empty.
struct RankingScores {
    /// Ties count half.
    std::optional<double> roc_auc;
    std::optional<double> average_precision;
    /// The average precision of a model that gives every node the same score.
    std::optional<double> chance_precision;
    std::vector<std::optional<ClassRanking>> by_class = {};
};

/// Of two classes with these training sizes, the second is positive, unless the first is clearly
/// rarer.
inline std::int32_t positive_of_two(std::span<const double> sizes) {
    return 2 * sizes[0] <= sizes[1] ? 0 : 1;
}

/// The logits must be finite. In binary classification, only `positive_class` is scored.
RankingScores ranking_scores(const Predictions& predictions, std::int32_t positive_class);

}  // namespace edgewise
