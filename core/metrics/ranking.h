#pragma once

#include <optional>

#include "core/metrics/predictions.h"

namespace edgewise {

/// One-vs-rest scores, macro-averaged over the classes or labels. A class that every node has, or
/// that no node has, is left out. If no class remains, the scores are empty.
struct RankingScores {
    /// Ties count half.
    std::optional<double> roc_auc;
    std::optional<double> average_precision;
    /// The average precision of a model that gives every node the same score.
    std::optional<double> chance_precision;
};

/// The logits must be finite. In binary classification, only `positive_class` is scored.
RankingScores ranking_scores(const Predictions& predictions, std::int32_t positive_class);

}  // namespace edgewise
