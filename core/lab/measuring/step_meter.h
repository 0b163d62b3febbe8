#pragma once

#include "core/base/event_counter.h"
#include "core/base/stopwatch.h"
#include "core/engine/ops/device.h"
#include "core/engine/ops/traffic.h"
#include "core/lab/benchmarks/bench_job.h"

namespace edgewise {

/// Measures the time, memory and IO of consecutive steps. Memory is the process's growth since the
/// meter was created, so the inputs should exist by then. On a GPU, it uses CUDA events and
/// measures GPU memory.
class StepMeter {
public:
    /// The first `unusual_steps` include set-up work, so their IO is not reported.
    StepMeter(const BenchLimits& limits, std::int64_t unusual_steps, Device device = {});

    void end_step();
    bool has_enough() const { return has_enough_with(0); }
    /// Whether the meter will have enough steps once the current one has ended.
    bool is_last_step() const { return has_enough_with(1); }

    void report(Measurement& measured) const;

private:
    bool has_enough_with(std::int64_t more_steps) const;
    void begin_step();
    double step_seconds();
    void begin_timed_steps();

    BenchLimits limits_;
    std::int64_t unusual_steps_;
    Device device_;
    std::unique_ptr<GpuEvent> step_began_;
    std::unique_ptr<GpuEvent> step_ended_;
    std::optional<std::int64_t> resident_before_;
    std::optional<std::int64_t> peak_bytes_;

    std::int64_t warmup_steps_ = 0;
    bool is_warm_ = false;
    std::vector<double> times_ms_;
    Stopwatch step_clock_;
    Stopwatch phase_clock_;

    std::optional<TrafficCount> traffic_;
    std::int64_t calculated_bytes_ = 0;
    std::optional<EventCounter> cache_misses_;
    std::optional<std::int64_t> missed_lines_;
};

}  // namespace edgewise
