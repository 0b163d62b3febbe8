#pragma once

#include <optional>

#include "core/metrics/predictions.h"

namespace edgewise {

/// Means over the classes or labels, of each against the rest. A class that all of the nodes have,
/// or none, is left out. With no class left they are empty.
struct RankingScores {
    /// Ties count half.
    std::optional<double> roc_auc;
    std::optional<double> average_precision;
    /// The average precision of a model that cannot tell the nodes apart.
    std::optional<double> chance_precision;
};

/// The logits must be finite. Of two single classes, only `positive_class` is scored.
RankingScores ranking_scores(const Predictions& predictions, std::int32_t positive_class);

}  // namespace edgewise
