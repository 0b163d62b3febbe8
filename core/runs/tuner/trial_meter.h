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

    /// `is_short` marks an epoch's last step if its batch is not full, which makes its time
    /// untypical.
    void add(double seconds, bool is_short);

    struct Reading {
        /// The mean, after the warm-up.
        double step_seconds = 0;
        /// The relative standard error of that mean.
        double error = 0;
        /// The extra time that the warm-up steps took over that mean.
        double warm_up_seconds = 0;
        std::int64_t steps = 0;
    };
    /// Empty before the first step.
    std::optional<Reading> reading() const;

    bool knows_enough() const;
    bool clearly_loses_to(double best_step_seconds) const;

private:
    std::int64_t steps_ahead_;
    /// Prefix sums of the full steps' times, and of their squares.
    std::vector<double> sums_{0};
    std::vector<double> squares_{0};
    std::optional<double> short_step_;
};

}  // namespace edgewise
