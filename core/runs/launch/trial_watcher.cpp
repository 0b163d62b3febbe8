#include "core/runs/launch/trial_watcher.h"

#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {
namespace {

double share_of_last_batch(const Config& config, const DatasetInfo& dataset) {
    const auto& sampler = sampler_entry(config.sampler);
    const auto targets = as_seen_by_task(config, dataset).splits.at(config.split).train;
    const auto rest = targets % config.batch_size;
    const bool is_short = sampler.uses_shuffled_batches() && !config.drop_last &&
                          targets > config.batch_size && rest > 0;
    return is_short ? double(rest) / double(config.batch_size) : 1;
}

}  // namespace

TrialWatcher::TrialWatcher(Trial& trial, const Config& config, const DatasetInfo& dataset,
                           double began)
    : trial_(trial),
      meter_(std::max(config.prefetch, config.sampler_cores)),
      began_(began),
      last_worked_(began),
      last_step_share_(share_of_last_batch(config, dataset)) {
    trial_.binding.resize(config.ranks);
}

void TrialWatcher::take(const Message& message) {
    if (const auto* started = std::get_if<Started>(&message)) {
        trial_.binding.at(started->rank) = started->binding;
        trial_.first_step = started->steps_done + 1;
        steps_per_epoch_ = started->steps_per_epoch;
    } else if (const auto* ended = std::get_if<EpochEnded>(&message)) {
        last_worked_ = ended->epoch.time;
    } else if (const auto* step = std::get_if<StepRecord>(&message)) {
        // The ranks synchronise in every step, so rank 0's times stand for all.
        if (step->rank == 0) take_step(*step);
    }
}

void TrialWatcher::take_step(const StepRecord& step) {
    if (trial_.steps++ == 0) trial_.start_seconds = step.time - step.seconds() - began_;
    last_worked_ = step.time;
    meter_.add(step.seconds(), last_step_share_ < 1 && step.step % steps_per_epoch_ == 0);
    const auto reading = meter_.reading().value_or(TrialMeter::Reading());
    trial_.step_seconds = reading.step_seconds;
    trial_.epoch_seconds = reading.step_seconds * (double(steps_per_epoch_ - 1) + last_step_share_);
    trial_.uncertainty = reading.error;
    trial_.warm_up_seconds = reading.warm_up_seconds;
}

bool TrialWatcher::clearly_loses_to(const Trial* best) const {
    return best != nullptr && best->step_seconds && meter_.clearly_loses_to(*best->step_seconds);
}

}  // namespace edgewise
