#include "core/runs/tuner/trial_meter.h"

#include <algorithm>
#include <cmath>

namespace edgewise {
namespace {

/// The assumed relative error of a single step's time. Measured steps soon outweigh this guess.
constexpr double usual_step_error = 0.15;
constexpr std::int64_t fewest_steps_to_end = 5;
constexpr double shortest_seconds = 2;
constexpr double longest_seconds = 6;
constexpr double small_error = 0.01;
constexpr double clear_loss = 1.25;
/// A shorter slowdown may be caused by another program.
constexpr double shortest_seconds_to_lose = 0.5;

}  // namespace

void TrialMeter::add(double seconds, bool is_short) {
    if (is_short) {
        short_step_ = seconds;
        return;
    }
    sums_.push_back(sums_.back() + seconds);
    squares_.push_back(squares_.back() + seconds * seconds);
}

std::optional<TrialMeter::Reading> TrialMeter::reading() const {
    const auto all = std::ssize(sums_) - 1;
    if (all == 0) return short_step_ ? std::optional(Reading{*short_step_, 1, 0, 0}) : std::nullopt;
    const auto skipped = std::min(1 + steps_ahead_, all / 2);
    const auto count = double(all - skipped);
    const double mean = (sums_.back() - sums_[skipped]) / count;
    const double scatter = (squares_.back() - squares_[skipped]) / (mean * mean) - count;
    const double error =
        std::sqrt(std::max(scatter, 0.0) + usual_step_error * usual_step_error) / count;
    return Reading{mean, error, std::max(0.0, sums_[skipped] - double(skipped) * mean),
                   all - skipped};
}

bool TrialMeter::knows_enough() const {
    const auto now = reading();
    if (!now || now->steps < fewest_steps_to_end) return false;
    const double seconds = double(now->steps) * now->step_seconds;
    return seconds >= (now->error <= small_error ? shortest_seconds : longest_seconds);
}

bool TrialMeter::clearly_loses_to(double best_step_seconds) const {
    const auto now = reading();
    return now && now->steps >= 2 &&
           double(now->steps) * now->step_seconds >= shortest_seconds_to_lose &&
           now->step_seconds * (1 - 2 * now->error) > clear_loss * best_step_seconds;
}

}  // namespace edgewise
