#pragma once

#include "core/runs/search/model_space.h"
#include "core/runs/tuner/gaussian_process.h"

namespace edgewise {

/// How long a configuration takes to train.
struct TrainingCost {
    /// To start a worker, load the data and save a checkpoint.
    double start_seconds = 0;
    double epoch_seconds = 0;

    double seconds_for(std::int64_t epochs) const {
        return start_seconds + double(epochs) * epoch_seconds;
    }
    /// The most epochs that fit, as a multiple of `eval_every`, and at least one evaluation's.
    std::int64_t epochs_within(double seconds, const Config& config) const;
};

/// Calculates a candidate's cost from its shapes, and corrects that by what trials have measured.
class TrialCosts {
public:
    /// `cores` is the share of the machine that a trial gets.
    TrialCosts(const ModelSpace& space, double cores) : space_(space), cores_(cores) {}

    TrainingCost of(const Candidate& candidate) const;
    void learn_from(std::span<const SearchTrial> trials);

private:
    double calculated_epoch_seconds(const Config& config) const;

    const ModelSpace& space_;
    double cores_;
    double start_seconds_ = 0.5;
    /// The logarithm of the measured time over the calculated one.
    std::optional<GaussianProcess> correction_;
};

}  // namespace edgewise
