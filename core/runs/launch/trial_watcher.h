#pragma once

#include "core/data/store/dataset_info.h"
#include "core/job/protocol.h"
#include "core/runs/tuner/trial_meter.h"
#include "core/runs/workspace/tunings.h"

namespace edgewise {

/// Fills in a trial from its workers' messages, and decides when the trial may end early.
class TrialWatcher {
public:
    /// `config` is the trial's configuration. `began` is a time on the run's clock.
    TrialWatcher(Trial& trial, const Config& config, const DatasetInfo& dataset, double began);

    void take(const Message& message);

    bool knows_enough() const { return meter_.knows_enough(); }
    bool clearly_loses_to(const Trial* best) const;

    /// Call this when the workers have saved their checkpoint and exited.
    void end_at(double time) { trial_.checkpoint_seconds = std::max(0.0, time - last_worked_); }

private:
    void take_step(const StepRecord& step);

    Trial& trial_;
    TrialMeter meter_;
    double began_;
    double last_worked_;
    std::int64_t steps_per_epoch_ = 1;
    /// The size of an epoch's last batch, as a fraction of a full batch.
    double last_step_share_;
};

}  // namespace edgewise
