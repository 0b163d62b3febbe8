#pragma once

#include "core/runs/launch/run_recorder.h"
#include "core/runs/launch/supervisor.h"
#include "core/runs/launch/worker_group.h"

namespace edgewise {

/// Where a configuration's workers run, and what each is to do.
struct WorkerPlan {
    WorkerPlan(const Workspace& workspace, const Config& config,
               const std::filesystem::path& folder, const std::string& dataset_checksum);

    /// The job has no checkpoint file, and its clock starts at 0.
    Job job_for(int rank) const;

    RankSites sites;
    BindingPlan binding;
    Job shared;
};

/// If `auto` chose a GPU and these workers failed on it, this changes `config` to use the CPU and
/// returns true.
bool falls_back_to_cpu(const WorkerGroup& workers, Config& config);

struct LaunchEnd {
    enum Kind : std::uint8_t {
        Finished,
        /// Stopped at a checkpoint, after `stop_after` steps or at the watcher's request.
        Paused,
        /// Stopped at the user's request.
        Cancelled,
        /// The workers failed, but a launch with other settings might succeed.
        Crashed,
    };

    Kind kind = Finished;
    Translatable error = {};

    /// The run's state if this is its last launch. Throws after a crash.
    RunState run_state() const;
};

struct LaunchWatcher {
    std::function<void(const Message&)> on_message = {};
    std::function<bool()> wants_pause = {};
    /// Called whenever new records of the run have been stored.
    std::function<void()> on_flush = {};
};

/// Starts a run's workers and follows them until they end. Tuning launches workers many times, and
/// each launch goes on from the last checkpoint.
class WorkerLauncher {
public:
    WorkerLauncher(const Workspace& workspace, RunRecorder& recorder, const RunObserver& observer)
        : workspace_(workspace), recorder_(recorder), observer_(observer) {}

    /// If the GPU that `auto` chose fails, the CPU goes on from the last checkpoint.
    /// Throws for a failure that no other launch would avoid, such as a loss that is not finite.
    LaunchEnd train(Config config, const LaunchWatcher& watcher = {});

    /// Stores the run's new records, and tells the observer.
    void publish();
    /// A Progress for the supervisor's own work before training. It logs notices, keeps publishing,
    /// and is cancelled when the run is asked to stop.
    Progress progress();
    StopRequest stop_request() const;

private:
    LaunchEnd launch(Config& config, const LaunchWatcher& watcher);
    LaunchEnd follow(WorkerGroup& workers, const Config& config, const LaunchWatcher& watcher);

    const Workspace& workspace_;
    RunRecorder& recorder_;
    const RunObserver& observer_;
    StopRequest stored_request_ = StopRequest::None;
    Stopwatch since_progress_check_;
};

}  // namespace edgewise
