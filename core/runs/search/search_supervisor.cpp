#include "core/runs/search/search_supervisor.h"

#include <thread>

#include "core/experiment/settings/memory_estimate.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/launch/worker_launcher.h"
#include "core/runs/search/halving.h"
#include "core/runs/search/search_planner.h"
#include "core/runs/search/search_request.h"
#include "core/runs/search/winner.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise {
namespace {

constexpr std::chrono::milliseconds poll_interval{20};
/// What a launch takes outside its run's clock.
constexpr double seconds_to_dispatch = 0.1;
/// After this many failures without a success, the search assumes that no setting will help.
constexpr std::int64_t most_failed_trials = 12;
/// The checkpoints of this many paused trials are kept. Any other would train from its start again.
constexpr std::size_t kept_checkpoints = 12;

/// Lets a chore take at most a fiftieth of the time.
class Throttle {
public:
    void run_if_due(double least_pause, const std::function<void()>& chore) {
        if (since_.seconds() < std::max(least_pause, 50 * cost_)) return;
        since_.lap();
        chore();
        cost_ = since_.lap();
    }

private:
    Stopwatch since_;
    double cost_ = 0;
};

QueueMachine machine_for(const Config& config) {
    auto machine = QueueMachine::detect();
    machine.topology = topology_for(machine.topology, config);
    return machine;
}

bool trains_on_gpu(const ModelSpace& space, const QueueMachine& machine) {
    const auto& usual = space.starts().front().config;
    return machine.gpus > 0 && may_use_gpu(usual) &&
           (insists_on_gpu(usual) || obstacle_of_size(usual, space.dataset()).empty());
}

/// One core for each trial gets the most done, unless a trial would then outlast its share of the
/// budget. Two at a time lose nothing even then, since at least two repeats must share the time.
std::int64_t jobs_for(const SearchRequest& request, const ModelSpace& space,
                      const QueueMachine& machine) {
    const auto& usual = space.starts().front();
    auto most = std::max<std::int64_t>(machine.topology.usable_cores() / usual.config.ranks, 1);
    if (request.jobs > 0) return std::min(request.jobs, most);
    const double on_one_core = TrialCosts(space, 1).of(usual).epoch_seconds *
                               double(space.epochs_at_rung(usual.config, 1));
    const double quick_enough =
        double(most) * request.budget_seconds.value_or(INFINITY) / 4 / on_one_core;
    const auto wanted = trains_on_gpu(space, machine)
                            ? machine.gpus / usual.config.ranks
                            : std::llround(std::clamp(quick_enough, 2.0, 1e6));
    most = std::min(most,
                    machine.memory_bytes / estimate_memory(usual.config, space.dataset()).total());
    return std::max<std::int64_t>(std::min<std::int64_t>(wanted, most), 1);
}

/// Reads what a trial has reached from its run. Test scores are left behind.
void take_epochs(SearchTrial& trial, const RunRecord& run, std::span<const EpochRecord> epochs,
                 const ModelSpace& space) {
    const auto& metric = space.metric();
    trial.valid.reset();
    trial.rung_scores.clear();
    double seconds = 0;
    for (const auto& epoch : epochs) {
        seconds += epoch.seconds + epoch.evaluation_seconds.value_or(0);
        if (metric.signed_score(epoch.valid) > metric.signed_score(trial.valid)) {
            trial.valid = epoch.valid;
            trial.best_epoch = epoch.epoch;
        }
        if (trial.valid &&
            epoch.epoch >= space.epochs_at_rung(run.config, std::ssize(trial.rung_scores)))
            trial.rung_scores.push_back(*trial.valid);
    }
    trial.epochs = std::ssize(epochs);
    if (!epochs.empty() && trial.epoch_seconds == 0)
        trial.start_seconds = std::max(run.seconds - seconds, 0.0) + seconds_to_dispatch;
    if (!epochs.empty()) trial.epoch_seconds = seconds / double(epochs.size());
    trial.seconds = run.seconds;
    trial.peak_memory_bytes = run.peak_memory_bytes;
}

class SearchSupervisor {
public:
    SearchSupervisor(const Workspace& workspace, RunRecorder& recorder, WorkerLauncher& launcher)
        : workspace_(workspace),
          recorder_(recorder),
          launcher_(launcher),
          search_(load_search(workspace, recorder.run().id)),
          dataset_(dataset_of_run(workspace, recorder.run())),
          space_(search_.request, dataset_),
          machine_(machine_for(usual())),
          jobs_(jobs_for(search_.request, space_, machine_)),
          runs_(workspace, recorder.run(), machine_, jobs_),
          lanes_(runs_.lanes_for(usual(), dataset_)),
          planner_(space_, search_, search_.request.is_repeatable() ? jobs_ : lanes_,
                   cores_of_trial()) {}

    /// Whether it has ended, rather than been stopped.
    bool run() {
        for (const auto& line : describe_search(search_.request, space_, lanes_))
            recorder_.log("info", line);
        try {
            for (const auto& launch : std::vector(search_.launches)) start(launch);
            if (search_.stage == SearchStage::Exploring) explore();
            repeat_finalists();
        } catch (const Cancelled&) {
            stop_trials();
            save_search(workspace_, search_);
            return false;
        } catch (const Error&) {
            save_search(workspace_, search_);
            throw;
        }
        conclude();
        return true;
    }

private:
    const Config& usual() const { return space_.starts().front().config; }
    double cores_of_trial() const {
        // Only a first guess, until trials have been measured.
        constexpr double cores_like_gpu = 50;
        return trains_on_gpu(space_, machine_)
                   ? cores_like_gpu
                   : double(machine_.topology.usable_cores()) / double(jobs_);
    }

    /// The time until the search plans to end, and until it must.
    double seconds_left() const { return share_of_budget(0.99) - recorder_.time(); }
    bool is_overdue() const { return recorder_.time() > share_of_budget(1.05); }
    double share_of_budget(double share) const {
        constexpr double seconds_to_conclude = 0.5;
        const double granted =
            search_.request.budget_seconds.value_or(INFINITY) - search_.granted_at;
        return search_.granted_at + share * granted - seconds_to_conclude;
    }

    Finalist& finalist_of(std::int64_t trial) {
        return *std::ranges::find(search_.finalists, trial, &Finalist::trial);
    }
    RunId& run_of(const SearchLaunch& launch) {
        return launch.repeat == 0 ? search_.trial(launch.trial).run
                                  : finalist_of(launch.trial).repeats.at(launch.repeat - 1).run;
    }

    void start(const SearchLaunch& launch) {
        auto config = planner_.candidate_of(launch.trial).config;
        config.seed += launch.seed_offset();
        if (launch.repeat > 0) config.epochs = launch.until_epoch;
        auto& run = run_of(launch);
        is_saved_ = false;
        try {
            run = runs_.train(run, config, dataset_, launch.until_epoch);
            active_.insert(run);
        } catch (const SettingError& error) {
            // It would not fit into memory. Having no run, it is taken as a failure.
            search_.trial(launch.trial).error = describe(error);
            run = 0;
        }
    }

    /// Waits a moment, and keeps the trials, the records and the observer going.
    void follow() {
        std::int64_t memory_bytes = 0;
        const auto runs = runs_.dispatch();
        active_.clear();
        for (const auto& run : runs) {
            active_.insert(run.id);
            memory_bytes += run.peak_memory_bytes;
            note_score(run.best.valid);
        }
        publishing_.run_if_due(0.2, [&] {
            auto best = recorder_.run().best;
            if (!search_.winner && !search_.best_scores.empty())
                best.valid = search_.best_scores.back().second;
            recorder_.take_search_state(best,
                                        search_.request.budget_seconds
                                            ? std::optional(std::max(seconds_left(), 0.0))
                                            : std::nullopt,
                                        memory_bytes);
        });
        weighing_.run_if_due(2, [&] { weigh_settings(); });
        saving_.run_if_due(0.1, [&] {
            if (!std::exchange(is_saved_, true)) save_search(workspace_, search_);
        });
        launcher_.progress().check_cancelled();
    }

    void note_score(std::optional<double> valid) {
        auto& best = search_.best_scores;
        const auto& metric = space_.metric();
        if (!valid || search_.stage != SearchStage::Exploring ||
            (!best.empty() &&
             metric.signed_score(valid) <= metric.signed_score(best.back().second)))
            return;
        // A trial that is learning improves many times a second.
        constexpr double finest_share = 0.01;
        const double now = recorder_.time();
        if (best.size() > 1 && now - best[best.size() - 2].first < finest_share * now)
            best.pop_back();
        best.emplace_back(now, *valid);
        is_saved_ = false;
    }

    void weigh_settings() {
        if (std::exchange(is_weighed_, true)) return;
        search_.importance = setting_importance(ranked_trials(search_.trials, space_.metric()));
        is_saved_ = false;
    }

    /// Takes the result of one launch that has ended, if any has. A repeatable search takes them in
    /// the order in which they began, so that it learns the same at each decision.
    bool take_a_result() {
        auto& launches = search_.launches;
        const auto ended = std::ranges::find_if(launches, [&](const SearchLaunch& launch) {
            return !active_.contains(run_of(launch));
        });
        const bool is_in_order = ended == launches.begin() || !search_.request.is_repeatable() ||
                                 search_.stage != SearchStage::Exploring;
        if (ended == launches.end() || !is_in_order) return false;
        const auto launch = *ended;
        launches.erase(ended);
        launch.repeat == 0 ? take_trial(search_.trial(launch.trial)) : take_repeat(launch);
        is_saved_ = false;
        return true;
    }

    void take_trial(SearchTrial& trial) {
        trial.state = TrialState::Failed;
        if (trial.run != 0) {
            const auto run = runs_.run(trial.run);
            take_epochs(trial, run, runs_.epochs_of(trial.run), space_);
            if (run.state == RunState::Finished) trial.state = TrialState::Finished;
            if (run.state == RunState::Cancelled) trial.state = TrialState::Pruned;
            trial.error = run.error;
            // A killed trial's checkpoint is older than its score.
            if (run.stop_request == StopRequest::Kill) runs_.remove(std::exchange(trial.run, 0));
        }
        trial.ended_at = recorder_.time();
        is_weighed_ = false;
        if (trial.state == TrialState::Failed) {
            trial.valid.reset();
            if (++failures_ <= most_failed_trials)
                recorder_.log("info", tr("Trial %1 failed, and the search goes on. %2", trial.trial,
                                         trial.error));
        }
        note_score(trial.valid);
        const auto best = best_trials(search_.trials, space_.metric());
        const auto leader = best.empty() ? 0 : best.front();
        if (leader == trial.trial && std::exchange(leader_, leader) != leader) {
            recorder_.log("info", tr("After %1, trial %2 leads with a validation %3 of %4.",
                                     readable_duration(trial.ended_at), leader,
                                     space_.metric().title, space_.metric().text(trial.valid)));
        }
        remove_unneeded_runs();
    }

    void remove_unneeded_runs() {
        const auto* fallback = best_trial_with_weights(search_, space_.metric());
        auto paused = paused_trials(search_.trials, space_.metric());
        paused.resize(std::min(paused.size(), kept_checkpoints));
        for (auto& trial : search_.trials) {
            if (trial.run != 0 && trial.state != TrialState::Running && &trial != fallback &&
                std::ranges::count(paused, trial.trial, &PausedTrial::trial) == 0)
                runs_.remove(std::exchange(trial.run, 0));
        }
    }

    void take_repeat(const SearchLaunch& launch) {
        auto& finalist = finalist_of(launch.trial);
        auto& repeat = finalist.repeats.at(launch.repeat - 1);
        const auto run = repeat.run != 0 ? std::optional(runs_.run(repeat.run)) : std::nullopt;
        if (run && run->state == RunState::Finished) repeat.valid = run->best.valid;
        if (run && (run->state == RunState::Finished || run->state == RunState::Cancelled)) return;
        finalist.has_failed = true;
        recorder_.log("info",
                      tr("Trial %1 failed with another seed, so it cannot win. %2", launch.trial,
                         run ? run->error : search_.trial(launch.trial).error));
    }

    void launch_trials() {
        const bool is_repeatable = search_.request.is_repeatable();
        if (!is_repeatable) planner_.set_lanes(lanes_ = runs_.lanes_for(usual(), dataset_));
        // Waiting for the oldest launch would leave cores idle, so further ones are queued.
        const auto wanted = is_repeatable ? 2 * jobs_ - 1 : lanes_;
        while (std::ssize(search_.launches) < wanted) {
            const auto step = planner_.next_step();
            if (!step) break;
            begin_step(*step, search_);
            start(search_.launches.emplace_back(SearchLaunch{step->trial, step->until_epoch}));
            runs_.dispatch();
        }
    }

    void stop_trials() {
        // Ending a step late is better than losing the only weights that have a score.
        const bool needs_weights = search_.stage == SearchStage::Exploring &&
                                   !search_.best_scores.empty() &&
                                   best_trial_with_weights(search_, space_.metric()) == nullptr;
        const auto request = [&] {
            const bool kills =
                launcher_.stop_request() == StopRequest::Kill || (is_overdue() && !needs_weights);
            return kills ? StopRequest::Kill : StopRequest::WithCheckpoint;
        };
        while (!runs_.stop(request())) {
            std::this_thread::sleep_for(poll_interval);
            launcher_.progress().is_cancelled();
        }
        active_.clear();
    }

    void explore() {
        constexpr double margin = 1.05;
        constexpr double seconds_to_stop = 0.4;
        double reserve = 0;
        const auto has_time = [&] {
            return search_.best_scores.empty() ? !is_overdue() : seconds_left() > reserve;
        };
        for (bool has_news = true;; has_news = take_a_result()) {
            if (has_news) {
                if (failures_ >= most_failed_trials && search_.best_scores.empty()) break;
                reserve = margin * planner_.seconds_for_finalists() + seconds_to_stop;
                if (has_time()) launch_trials();
                reserve = margin * planner_.seconds_for_finalists() + seconds_to_stop;
            } else {
                std::this_thread::sleep_for(poll_interval);
            }
            if (search_.launches.empty() || !has_time()) break;
            follow();
        }
        stop_trials();
        check_any_score();
        while (take_a_result()) {
        }
        // These began too late to reach an evaluation.
        while (!search_.trials.empty() && search_.trials.back().state == TrialState::Pruned &&
               !search_.trials.back().valid)
            search_.trials.pop_back();
        begin_repeats();
    }

    void check_any_score() const {
        if (!search_.best_scores.empty()) return;
        const auto failed =
            std::ranges::find(search_.trials, TrialState::Failed, &SearchTrial::state);
        if (failed != search_.trials.end() && !is_overdue())
            throw Error(tr("Every configuration that was tried failed. %1", failed->error));
        throw Error(
            tr("The budget ran out before any trial had a validation score."),
            tr("Give it more with 'edgewise resume %1 --budget 1h'.", recorder_.run().name));
    }

    void begin_repeats() {
        search_.stage = SearchStage::Repeating;
        // Stopping the trials took a moment, which the slack before the deadline makes up for.
        search_.finalists = planner_.finalists_within(
            seconds_left() + 0.03 * (recorder_.time() - search_.granted_at));
        if (search_.finalists.empty()) return;
        const auto repeats = std::ssize(search_.finalists.front().repeats);
        for (std::int64_t repeat = 1; repeat <= repeats; ++repeat) {
            for (const auto& finalist : search_.finalists)
                start(search_.launches.emplace_back(
                    SearchLaunch{finalist.trial, finalist.epochs, repeat}));
        }
        recorder_.log("info", tr("Repeating the best %1 of %2 trials, each with %3.",
                                 search_.finalists.size(), search_.trials.size(),
                                 tr_count("%1 fresh seed", "%1 fresh seeds", repeats)));
    }

    void repeat_finalists() {
        while (!search_.launches.empty() && !is_overdue()) {
            follow();
            if (!take_a_result()) std::this_thread::sleep_for(poll_interval);
        }
        stop_trials();
        while (take_a_result()) {
        }
    }

    void conclude() {
        if (search_.stage != SearchStage::Ended) {
            is_weighed_ = false;
            weigh_settings();
            for (const auto& line : choose_winner(workspace_, space_, runs_, search_))
                recorder_.log("info", line);
        }
        const auto runs = runs_of_winner(workspace_, search_);
        if (runs.empty()) return;
        recorder_.change_config(runs.front().config);
        const auto mean = [&](std::optional<double> Scores::* score) {
            return runs.size() == 1 ? runs.front().best.*score : score_spread(runs, score).mean;
        };
        recorder_.take_search_state(
            {runs.front().best.epoch, mean(&Scores::valid), mean(&Scores::test)}, {}, 0);
    }

    const Workspace& workspace_;
    RunRecorder& recorder_;
    WorkerLauncher& launcher_;
    SearchRecord search_;
    DatasetInfo dataset_;
    ModelSpace space_;
    QueueMachine machine_;
    std::int64_t jobs_;
    TrialRuns runs_;
    /// How many of the jobs can train at once, given the GPUs, the memory and other runs.
    std::int64_t lanes_;
    SearchPlanner planner_;

    std::set<RunId> active_;
    std::int64_t leader_ = 0;
    std::int64_t failures_ = 0;
    bool is_saved_ = true;
    bool is_weighed_ = true;
    Throttle publishing_;
    Throttle weighing_;
    Throttle saving_;
};

}  // namespace

RunState search_or_train(const Workspace& workspace, RunRecorder& recorder,
                         WorkerLauncher& launcher) {
    if (!recorder.run().is_search) return train_run(workspace, recorder, launcher);
    if (!SearchSupervisor(workspace, recorder, launcher).run()) return RunState::Cancelled;
    TrialRuns::remove_all(workspace, recorder.run().id);
    return RunState::Finished;
}

}  // namespace edgewise
