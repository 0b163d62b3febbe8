#pragma once

#include <chrono>

#include "core/engine/device/gpu.h"
#include "core/engine/pipeline/batch.h"
#include "core/job/reports.h"

namespace edgewise {

/// The time at which the device has done all the work that it has been given so far. Taking one
/// does not wait for a GPU, but reading it does.
class Moment {
public:
    Moment() = default;
    /// `gpu` is null on the CPU.
    explicit Moment(Gpu* gpu);

    double seconds_since(const Moment& earlier) const;

private:
    std::chrono::steady_clock::time_point on_host_ = std::chrono::steady_clock::now();
    std::shared_ptr<GpuEvent> on_gpu_;
};

/// Where the time of one training step went.
struct StepTiming {
    /// The end of the step before, and then the end of each phase.
    Moment began;
    Moment loaded = {};
    Moment computed = {};
    Moment summed = {};
    Moment ended = {};
    /// How long the host waited for the batch, and what making it took.
    double host_wait_seconds = 0;
    BatchCosts costs = {};
    /// The part of computing that gathered features.
    double gather_seconds = 0;

    /// Sets the record's times and its counts from the batch's costs.
    void fill_in(StepRecord& record) const;
};

}  // namespace edgewise
