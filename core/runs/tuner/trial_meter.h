#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace edgewise {

/// Turns the times of a trial's steps into its speed, and says when it has run long enough.
class TrialMeter {
public:
    /// The sampler may be this many steps ahead, which makes the first ones untypical.
    explicit TrialMeter(std::int64_t steps_ahead) : steps_ahead_(steps_ahead) {}

    /// An epoch's last step may have a short batch, and then says little.
    void add(double seconds, bool is_short);

    struct Reading {
        /// The mean, after the warm-up.
        double step_seconds = 0;
        /// Its standard error, as a share of it.
        double error = 0;
        /// What the warm-up took beyond that.
        double warm_up_seconds = 0;
        std::int64_t steps = 0;
    };
    /// Empty before the first step.
    std::optional<Reading> reading() const;

    bool knows_enough() const;
    bool clearly_loses_to(double best_step_seconds) const;

private:
    std::int64_t steps_ahead_;
    /// Over the first so many full steps: the sums of their seconds, and of the squares.
    std::vector<double> sums_{0};
    std::vector<double> squares_{0};
    std::optional<double> short_step_;
};

}  // namespace edgewise
