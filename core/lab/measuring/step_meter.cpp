#include "core/lab/measuring/step_meter.h"

#include <malloc.h>

#include "core/base/buffer_pool.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

constexpr std::int64_t fewest_repeats = 3;
constexpr std::int64_t cache_line_bytes = 64;

}  // namespace

StepMeter::StepMeter(const BenchLimits& limits, std::int64_t unusual_steps, Device device)
    : limits_(limits), unusual_steps_(unusual_steps), device_(std::move(device)) {
    // Cached free memory would hide some of the memory that the steps need.
    release_idle_buffers();
    ::malloc_trim(0);
    if (auto* gpu = device_.gpu()) {
        device_.reset_peak_bytes();
        step_began_ = gpu->make_event();
        step_ended_ = gpu->make_event();
    } else if (reset_peak_resident_bytes()) {
        resident_before_ = peak_resident_bytes();
    }
    begin_step();
}

void StepMeter::begin_step() {
    if (!is_warm_ && warmup_steps_ == unusual_steps_) traffic_.emplace();
    step_clock_.lap();
    if (step_began_) step_began_->record(Stream::Compute);
}

double StepMeter::step_seconds() {
    if (!step_ended_) return step_clock_.seconds();
    step_ended_->record(Stream::Compute);
    return step_ended_->seconds_since(*step_began_);
}

void StepMeter::begin_timed_steps() {
    if (auto* gpu = device_.gpu()) {
        gpu->set_profiling(true);
    } else {
        cache_misses_.emplace(CountedEvent::LastLevelCacheMisses);
    }
    phase_clock_.lap();
}

void StepMeter::end_step() {
    const double milliseconds = 1000 * step_seconds();
    if (is_warm_) {
        times_ms_.push_back(milliseconds);
        if (cache_misses_) missed_lines_ = cache_misses_->count();
        if (resident_before_) peak_bytes_ = peak_resident_bytes() - *resident_before_;
        if (auto* gpu = device_.gpu()) {
            peak_bytes_ = device_.peak_bytes();
            // Only one step is profiled.
            gpu->set_profiling(false);
        }
    } else if (++warmup_steps_ > unusual_steps_) {
        if (traffic_) calculated_bytes_ = traffic_->bytes();
        traffic_.reset();
        is_warm_ = warmup_steps_ >= limits_.warmup || phase_clock_.seconds() > limits_.seconds / 4;
        if (is_warm_) begin_timed_steps();
    }
    begin_step();
}

bool StepMeter::has_enough_with(std::int64_t more_steps) const {
    const auto repeats = std::ssize(times_ms_) + more_steps;
    return is_warm_ && (repeats >= limits_.repeats ||
                        (repeats >= fewest_repeats && phase_clock_.seconds() > limits_.seconds));
}

void StepMeter::report(Measurement& measured) const {
    measured.status = BenchStatus::Timed;
    measured.warmup = warmup_steps_;
    measured.times_ms = times_ms_;
    measured.peak_bytes = peak_bytes_;
    // Some hypervisors offer a counter that never moves.
    const auto lines = missed_lines_.value_or(0);
    measured.io_source = lines > 0 ? "measured" : "calculated";
    measured.io_bytes =
        lines > 0 ? lines * cache_line_bytes / std::ssize(times_ms_) : calculated_bytes_;
}

}  // namespace edgewise
