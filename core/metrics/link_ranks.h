#pragma once

#include "core/metrics/metric.h"

namespace edgewise {

/// Stored as a row of two float64 values.
struct RankedLink {
    /// The link's index among its dataset's pairs.
    double pair = 0;
    double rank = 0;
};

/// A link's rank among its rivals, counting from 1. Rivals with an equal score count half, so a
/// model that gives every pair the same score is no better than chance.
double rank_among(float score, std::span<const float> rivals);
/// The same, in logarithmic time, for rivals in ascending order.
double rank_among_sorted(float score, std::span<const float> rivals);

/// MRR or Hits@K. Empty if there are no ranks.
std::optional<double> score_of_ranks(const MetricEntry& metric, std::span<const double> ranks);

}  // namespace edgewise
