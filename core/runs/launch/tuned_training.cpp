#include "core/runs/launch/tuned_training.h"

#include <algorithm>

#include "core/experiment/settings/resolve.h"
#include "core/runs/launch/trial_watcher.h"
#include "core/runs/launch/tuning_plan.h"
#include "core/runs/tuner/search.h"

namespace edgewise {
namespace {

/// After this many failures without a success, the tuner assumes that no setting will help.
constexpr int most_failures_without_success = 3;
/// Fewer steps say little, so a trial gets this many even if the search then takes more than half
/// of the run.
constexpr std::int64_t fewest_useful_steps = 4;

Translatable describe_trial(const Trial& trial) {
    const auto choice = describe_choice(trial.choice);
    if (!trial.step_seconds)
        return tr("Trial %1 (%2) failed. %3", trial.trial, choice, trial.error);
    const auto time = readable_duration(*trial.step_seconds);
    return trial.state == TrialState::Pruned
               ? tr("Trial %1 (%2): %3 a step, so stopped early.", trial.trial, choice, time)
               : tr("Trial %1 (%2): %3 a step.", trial.trial, choice, time);
}

void mark_failed(Trial& trial, const Translatable& error) {
    trial.state = TrialState::Failed;
    trial.error = error;
    trial.step_seconds = trial.epoch_seconds = std::nullopt;
}

class TunedTraining {
public:
    TunedTraining(const Workspace& workspace, const DatasetInfo& dataset, RunRecorder& recorder,
                  WorkerLauncher& launcher)
        : workspace_(workspace),
          dataset_(dataset),
          recorder_(recorder),
          launcher_(launcher),
          config_(recorder.run().config),
          machine_(machine_name(config_)),
          tuning_(look_up_tuning(workspace, recorder.run().id).value_or(Tuning{recorder.run().id})),
          space_(parse_axes(config_.search), tuned_topology(config_)),
          steps_done_(last_checkpoint_step(workspace, tuning_.run)),
          stop_step_(steps_done_ + config_.stop_after),
          total_steps_(config_.epochs * expected_steps_per_epoch(config_, dataset)),
          halfway_step_((steps_done_ + total_steps_) / 2),
          last_end_(recorder.time()) {
        tuning_.topology = space_.topology();
        tuning_.is_settled = false;
        std::erase_if(tuning_.trials,
                      [](const Trial& trial) { return trial.state == TrialState::Running; });
    }

    RunState run() {
        recorder_.log("info", describe_search(config_, space_));
        for (auto point = conclude(); point; point = conclude()) {
            const auto end = try_out(*point);
            if (end.kind == LaunchEnd::Crashed || (end.kind == LaunchEnd::Paused && !is_at_stop()))
                continue;
            if (!conclude() || end.kind == LaunchEnd::Finished) settle();
            return end.run_state();
        }
        return train_rest();
    }

private:
    /// The trial's point in the current search space, if it has one and ran on this machine.
    std::optional<Search::Point> point_of(const Trial& trial) const {
        return trial.machine == machine_ ? space_.find(trial.choice) : std::nullopt;
    }

    Search search() const {
        return {space_,
                {config_.seed, space_.nearest_to(config_), parse_bytes(config_.memory_limit)},
                outcomes_in(space_, tuning_.trials, machine_)};
    }

    /// Stores what the trials so far show, and returns the next one, if there is to be any.
    std::optional<Search::Point> conclude() {
        const auto now = search();
        const auto best = now.best();
        tuning_.best = 0;
        for (const auto& trial : tuning_.trials) {
            if (!best || point_of(trial) != best) continue;
            if (tuning_.best == 0 || trial.step_seconds < tuning_.best_trial()->step_seconds)
                tuning_.best = trial.trial;
        }
        tuning_.importance = now.importance();
        save_tuning(workspace_, tuning_);
        const bool goes_on = best ? trials_left() > 0 : failures_ < most_failures_without_success;
        return goes_on ? now.next() : std::nullopt;
    }

    std::int64_t trials_left() const { return config_.trials - std::ssize(tuning_.trials); }
    bool is_at_stop() const { return config_.stop_after > 0 && steps_done_ >= stop_step_; }

    std::int64_t steps_for_trial() const {
        if (config_.trial_steps != automatic) return config_.trial_steps;
        const auto trials = std::max<std::int64_t>(trials_left(), 1);
        const auto useful =
            std::min(fewest_useful_steps, (total_steps_ - 1 - steps_done_) / trials);
        return std::max({(halfway_step_ - steps_done_) / trials, useful, std::int64_t{1}});
    }

    /// The configuration for a worker launch of at most `steps` steps. 0 means to the end of the
    /// run.
    Config launch_config(const Settings& choice, std::int64_t steps) const {
        auto config = fixed_to(config_, choice);
        const auto until_stop = std::max<std::int64_t>(stop_step_ - steps_done_, 1);
        config.stop_after =
            config_.stop_after > 0 && (steps == 0 || until_stop < steps) ? until_stop : steps;
        return config;
    }

    LaunchEnd train(const Config& config, const LaunchWatcher& watcher = {}) {
        auto end = launcher_.train(config, watcher);
        steps_done_ = last_checkpoint_step(workspace_, tuning_.run);
        if (end.kind == LaunchEnd::Crashed) {
            ++failures_;
            last_error_ = end.error;
            recorder_.expect_rewind();
        }
        return end;
    }

    LaunchEnd try_out(Search::Point point) {
        const auto steps = steps_for_trial();
        auto& trial =
            tuning_.trials.emplace_back(Trial{std::ssize(tuning_.trials) + 1, TrialState::Running,
                                              space_.choice_at(point), machine_});
        const auto config = launch_config(trial.choice, steps);
        TrialWatcher watcher(trial, config, dataset_, last_end_);
        bool has_lost = false;
        bool is_known = false;
        const auto wants_pause = [&] {
            has_lost = has_lost || (!is_known && watcher.clearly_loses_to(tuning_.best_trial()));
            is_known = is_known || (config_.trial_steps == automatic && watcher.knows_enough());
            return has_lost || is_known;
        };
        const auto store = [&] {
            trial.peak_memory_bytes = recorder_.launch_memory_bytes();
            save_tuning(workspace_, tuning_);
        };
        auto end = train(
            config, {[&](const Message& message) { watcher.take(message); }, wants_pause, store});
        last_end_ = recorder_.time();
        trial.peak_memory_bytes = recorder_.launch_memory_bytes();

        const bool is_whole =
            trial.steps >= steps || has_lost || is_known || end.kind == LaunchEnd::Finished;
        if (end.kind == LaunchEnd::Crashed) {
            mark_failed(trial, end.error);
        } else if (is_whole && trial.steps > 0) {
            watcher.end_at(last_end_);
            trial.state =
                has_lost && trial.steps < steps ? TrialState::Pruned : TrialState::Finished;
        } else {
            // The trial's steps are kept, but the trial itself is repeated after a resume.
            tuning_.trials.pop_back();
            return end;
        }
        recorder_.log(trial.step_seconds ? "info" : "warning", describe_trial(trial));
        return end;
    }

    void settle() {
        const auto* best = tuning_.best_trial();
        if (best == nullptr) return;
        auto config = config_;
        apply_settings(best->choice, config);
        recorder_.change_config(config);
        tuning_.is_settled = true;
        save_tuning(workspace_, tuning_);
        recorder_.log("info",
                      tr("Fastest: trial %1 (%2).", best->trial, describe_choice(best->choice)));
    }

    /// The best configuration may still fail, as when evaluation exceeds the memory limit. Then the
    /// next best takes over.
    RunState train_rest() {
        for (int attempt = 0; attempt < most_failures_without_success && tuning_.best > 0;
             ++attempt) {
            settle();
            auto& best = tuning_.trials.at(tuning_.best - 1);
            const auto end = train(launch_config(best.choice, 0));
            if (end.kind != LaunchEnd::Crashed) return end.run_state();
            mark_failed(best, tr("Later, in the rest of the run: %1", end.error));
            best.peak_memory_bytes =
                std::max(best.peak_memory_bytes, recorder_.launch_memory_bytes());
            recorder_.log("warning", describe_trial(best));
            tuning_.is_settled = false;
            conclude();
        }
        throw Error(tr("Every configuration that was tried failed. %1", last_error_));
    }

    const Workspace& workspace_;
    const DatasetInfo& dataset_;
    RunRecorder& recorder_;
    WorkerLauncher& launcher_;
    Config config_;
    std::string machine_;
    Tuning tuning_;
    SearchSpace space_;
    /// As of the last checkpoint.
    std::int64_t steps_done_;
    std::int64_t stop_step_;
    std::int64_t total_steps_;
    std::int64_t halfway_step_;
    double last_end_;
    int failures_ = 0;
    Translatable last_error_;
};

}  // namespace

RunState train_with_tuning(const Workspace& workspace, const DatasetInfo& dataset,
                           RunRecorder& recorder, WorkerLauncher& launcher) {
    const auto& run = recorder.run();
    const auto earlier = look_up_tuning(workspace, run.id);
    if (earlier && earlier->has_ended_after(run.config.trials))
        return launcher.train(run.config).run_state();
    return TunedTraining(workspace, dataset, recorder, launcher).run();
}

}  // namespace edgewise
