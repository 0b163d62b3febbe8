#include "core/runs/search/halving.h"

#include <algorithm>

#include "core/base/parallel.h"

namespace edgewise {
namespace {

/// A trial that ended before the rung keeps its last score. Of equal trials, the earlier is first.
std::vector<const SearchTrial*> ranking_at(std::size_t rung, std::span<const SearchTrial> trials,
                                           const MetricEntry& metric) {
    std::vector<const SearchTrial*> ranking;
    for (const auto& trial : trials) {
        if (trial.valid) ranking.push_back(&trial);
    }
    std::ranges::stable_sort(ranking, std::greater(), [&](const SearchTrial* trial) {
        return metric.signed_score(rung < trial->rung_scores.size() ? trial->rung_scores[rung]
                                                                    : trial->valid);
    });
    return ranking;
}

std::size_t last_rung_of(const SearchTrial& trial) {
    return std::max<std::size_t>(trial.rung_scores.size(), 1) - 1;
}

}  // namespace

std::vector<PausedTrial> paused_trials(std::span<const SearchTrial> trials,
                                       const MetricEntry& metric) {
    std::vector<PausedTrial> paused;
    for (std::size_t rung = 0;; ++rung) {
        const auto entrants = std::ranges::count_if(trials, [&](const SearchTrial& trial) {
            // These were on their way to the rung when they ended.
            const bool has_ended = trial.state == TrialState::Finished ||
                                   (rung == 0 && trial.state != TrialState::Running);
            return trial.rung_scores.size() + (has_ended ? 1 : 0) > rung;
        });
        if (entrants == 0) break;
        for (double better = 0; const auto* trial : ranking_at(rung, trials, metric)) {
            if (trial->state == TrialState::Pruned && last_rung_of(*trial) == rung)
                paused.push_back({trial->trial, rung, better / double(divide_up(entrants, 3))});
            ++better;
        }
    }
    std::ranges::stable_sort(paused, {}, &PausedTrial::standing);
    return paused;
}

std::vector<std::int64_t> best_trials(std::span<const SearchTrial> trials,
                                      const MetricEntry& metric) {
    std::vector<std::int64_t> numbers;
    for (const auto* trial : ranking_at(std::numeric_limits<std::size_t>::max(), trials, metric))
        numbers.push_back(trial->trial);
    return numbers;
}

}  // namespace edgewise
