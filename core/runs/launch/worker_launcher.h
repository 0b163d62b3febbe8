#pragma once

#include "core/runs/launch/run_recorder.h"
#include "core/runs/launch/supervisor.h"
#include "core/runs/launch/worker_group.h"

namespace edgewise {

/// Where a configuration's workers run, and what each is to do.
struct WorkerPlan {
    WorkerPlan(const Config& config, const std::filesystem::path& folder,
               const std::string& dataset_checksum);

    /// It saves nothing, and its clock starts at 0.
    Job job_for(int rank) const;

    RankSites sites;
    BindingPlan binding;
    Job shared;
};

struct LaunchEnd {
    enum Kind : std::uint8_t {
        Finished,
        /// At a checkpoint, after `stop_after` steps or at the watcher's wish.
        Paused,
        /// At the user's wish.
        Cancelled,
        /// Other workers might have got through.
        Crashed,
    };

    Kind kind = Finished;
    Translatable error = {};

    /// If the run ends with this. Throws after a crash.
    RunState run_state() const;
};

struct LaunchWatcher {
    std::function<void(const Message&)> on_message = {};
    std::function<bool()> wants_pause = {};
    /// Called whenever the run's news is stored.
    std::function<void()> on_flush = {};
};

/// Starts a run's workers and follows them until they end. Tuning launches workers many times, and
/// each launch goes on from the last checkpoint.
class WorkerLauncher {
public:
    WorkerLauncher(const Workspace& workspace, RunRecorder& recorder, const RunObserver& observer)
        : workspace_(workspace), recorder_(recorder), observer_(observer) {}

    /// Throws what no other choice of workers would mend, such as a loss that is not finite.
    LaunchEnd train(const Config& config, const LaunchWatcher& watcher = {});

    /// Stores the run's news, and tells the observer.
    void publish();
    /// For the supervisor's own work before training. It logs notices, keeps publishing, and
    /// cancels when the run is to stop.
    Progress progress();

private:
    LaunchEnd follow(WorkerGroup& workers, const Config& config, const LaunchWatcher& watcher);
    StopRequest stop_request() const;

    const Workspace& workspace_;
    RunRecorder& recorder_;
    const RunObserver& observer_;
    StopRequest stored_request_ = StopRequest::None;
    Stopwatch since_progress_check_;
};

}  // namespace edgewise
