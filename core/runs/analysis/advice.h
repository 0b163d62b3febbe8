#pragma once

#include <array>

#include "core/runs/workspace/history.h"

// What holds a run back, and which setting is most likely to help. These are rules of thumb.
namespace edgewise {

/// Seconds in sampling, fetching, computing and synchronising.
using PhaseSeconds = std::array<double, 4>;

/// Where the time of some steps went.
class TimeBreakdown {
public:
    void add(const StepRecord& step);

    const std::vector<PhaseSeconds>& ranks() const { return ranks_; }
    /// The share of rank 0's time that is spent between steps, on evaluation and checkpoints.
    double share_between_steps() const;

private:
    std::vector<PhaseSeconds> ranks_;
    std::optional<StepRecord> previous_;
    double between_steps_ = 0;
};

struct Advice {
    /// Such as "Sampling takes 61% of a step."
    std::string finding;
    /// Such as "Try --sampler-cores 1."
    std::string suggestion;
    /// Empty if no single setting suggests itself.
    Settings change = {};
};

/// Empty if no steps have been recorded.
std::optional<Advice> find_bottleneck(const RunRecord& run, const TimeBreakdown& breakdown);

/// What the learning curves of a finished run say. Only training and validation scores count.
std::optional<Advice> advise_on_score(const RunRecord& run, std::span<const EpochRecord> epochs);

struct Remedy {
    /// The text of a button.
    std::string title;
    Settings change;
};

/// A change with which a failed run is worth another try, if its error suggests one.
std::optional<Remedy> remedy_for(const RunRecord& run);

}  // namespace edgewise
