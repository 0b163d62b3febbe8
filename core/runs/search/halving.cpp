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

bool is_paused_at(std::size_t rung, const SearchTrial& trial) {
    return trial.state == TrialState::Pruned && trial.last_rung() == rung;
}

bool has_room_above(std::size_t rung, std::span<const SearchTrial> trials) {
    std::int64_t promoted = 0;
    std::int64_t ever_paused = 0;
    for (const auto& trial : trials) {
        promoted += trial.promotions.contains(rung) ? 1 : 0;
        ever_paused += trial.promotions.contains(rung) || is_paused_at(rung, trial) ? 1 : 0;
    }
    return promoted < divide_up(ever_paused, 3);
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
        const bool has_room = has_room_above(rung, trials);
        for (double better = 0; const auto* trial : ranking_at(rung, trials, metric)) {
            const double standing = better++ / double(divide_up(entrants, 3));
            if (!is_paused_at(rung, *trial)) continue;
            const bool has_place = has_room || standing == 0 || trial->promotions.contains(rung);
            paused.push_back({trial->trial, standing, standing < 1 && has_place});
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
