#include "core/runs/search/trial_costs.h"

#include <algorithm>
#include <ranges>

#include "core/experiment/settings/resolve.h"
#include "core/experiment/settings/training_length.h"

namespace edgewise {

std::int64_t TrainingCost::epochs_within(double seconds, const Config& config) const {
    const double epochs = std::min((seconds - start_seconds) / epoch_seconds, 1e12);
    return std::max<std::int64_t>(std::int64_t(epochs) / config.eval_every, 1) * config.eval_every;
}

double TrialCosts::calculated_epoch_seconds(const Config& config) const {
    constexpr double nominal_cores = 2;
    constexpr double least_step_seconds = 5e-4;
    const auto steps = expected_steps_per_epoch(config, space_.dataset());
    return nominal_epoch_seconds(config, space_.dataset(), steps) * nominal_cores / cores_ +
           least_step_seconds * double(steps);
}

TrainingCost TrialCosts::of(const Candidate& candidate) const {
    const double correction =
        correction_ ? correction_->mean_at(features_of(candidate.choice, space_.ranges())) : 0;
    return {start_seconds_, calculated_epoch_seconds(candidate.config) * std::exp(correction)};
}

void TrialCosts::learn_from(std::span<const SearchTrial> trials) {
    constexpr std::size_t most_trials = 48;
    std::vector<std::vector<double>> features;
    features.reserve(most_trials);
    std::vector<GaussianProcess::Observation> observations;
    std::vector<double> starts;
    for (const auto& trial : std::views::reverse(trials)) {
        if (trial.epoch_seconds <= 0 || starts.size() == most_trials) continue;
        const double calculated =
            calculated_epoch_seconds(space_.candidate_at(trial.choice).config);
        observations.push_back({features.emplace_back(features_of(trial.choice, space_.ranges())),
                                std::log(trial.epoch_seconds / calculated)});
        starts.push_back(trial.start_seconds);
    }
    if (starts.empty()) return;
    correction_.emplace(observations,
                        GaussianProcess::Priors{.amplitude = 0.3, .noise = 0.1, .length_scale = 2});
    std::ranges::sort(starts);
    start_seconds_ = starts[(starts.size() - 1) / 2];
}

}  // namespace edgewise
