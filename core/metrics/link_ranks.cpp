#include "core/metrics/link_ranks.h"

#include <algorithm>

namespace edgewise {

double rank_among(float score, std::span<const float> rivals) {
    std::uint32_t halves = 0;
    for (const float rival : rivals) halves += unsigned{rival > score} + unsigned{rival >= score};
    return 1 + halves / 2.0;
}

double rank_among_sorted(float score, std::span<const float> rivals) {
    const auto equal = std::ranges::equal_range(rivals, score);
    return 1 + double(rivals.end() - equal.end()) + double(equal.size()) / 2;
}

std::optional<double> score_of_ranks(const MetricEntry& metric, std::span<const double> ranks) {
    if (ranks.empty()) return std::nullopt;
    double sum = 0;
    for (const double rank : ranks)
        sum += metric.id == Metric::Mrr ? 1 / rank : double(rank <= double(metric.cutoff));
    return sum / double(ranks.size());
}

}  // namespace edgewise
