#pragma once

#include "core/metrics/confusion.h"
#include "core/metrics/ranking.h"
#include "core/metrics/residuals.h"
#include "core/runs/results/outcomes.h"

namespace edgewise {

// Scores of some of a run's rows, by the same formulas as in training.

Confusion confusion_of(const Outcomes& outcomes, const Rows& rows);
Residuals residuals_of(const Outcomes& outcomes, const Rows& rows);
std::vector<double> ranks_of(const Outcomes& outcomes, const Rows& rows);

/// Empty if there are too many rows and classes to rank for each class.
RankingScores ranking_of(const Outcomes& outcomes, const Rows& rows, std::int32_t positive_class);

/// Each row's log odds of a class, and whether it has that class. For links, their scores and those
/// of the negatives of `role`.
std::vector<std::pair<double, bool>> cases_of(const Outcomes& outcomes, const Rows& rows, Role role,
                                              std::int32_t label);

/// Empty if the metric is not defined for these rows. Links meet the negatives of `role`.
std::optional<double> score_of(const Outcomes& outcomes, const Rows& rows, Role role,
                               const MetricEntry& metric);

}  // namespace edgewise
