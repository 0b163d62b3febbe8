#pragma once

#include "core/data/store/dataset_info.h"
#include "core/job/protocol.h"
#include "core/runs/tuner/trial_meter.h"
#include "core/runs/workspace/tunings.h"

namespace edgewise {

/// Fills in a trial from what its workers say, and decides when it may end early.
class TrialWatcher {
public:
    /// `config` is the trial's own. `began` is on the run's clock.
    TrialWatcher(Trial& trial, const Config& config, const DatasetInfo& dataset, double began);

    void take(const Message& message);

    bool knows_enough() const { return meter_.knows_enough(); }
    bool clearly_loses_to(const Trial* best) const;

    /// The workers have saved and gone.
    void end_at(double time) { trial_.checkpoint_seconds = std::max(0.0, time - last_worked_); }

private:
    void take_step(const StepRecord& step);

    Trial& trial_;
    TrialMeter meter_;
    double began_;
    double last_worked_;
    std::int64_t steps_per_epoch_ = 1;
    /// How much of a batch an epoch's last step has.
    double last_step_share_;
};

}  // namespace edgewise
