#include "core/launch/supervisor.h"

#include <algorithm>

#include "core/base/atomic_file.h"
#include "core/base/lock_file.h"
#include "core/base/system.h"
#include "core/experiment/resolve.h"
#include "core/launch/run_recorder.h"
#include "core/launch/submit.h"
#include "core/launch/worker_group.h"
#include "core/workspace/runs.h"

namespace edgewise {
namespace {

constexpr double flush_seconds = 0.2;

StopRequest interruption_of(const RunObserver& observer) {
    return observer.interruption ? observer.interruption() : StopRequest::None;
}

class Supervision {
public:
    Supervision(const Workspace& workspace, RunId id, const RunObserver& observer)
        : workspace_(workspace),
          observer_(observer),
          recorder_(workspace, load_run(workspace, id)) {}

    void run_to_end() {
        try {
            const RunState state = train();
            recorder_.end(state, {});
        } catch (const std::exception& error) {
            recorder_.end(RunState::Failed, describe(error));
        }
        remove_partial_files(workspace_.run_folder(recorder_.run().id));
        publish();
    }

private:
    RunState train() {
        const auto& run = recorder_.run();
        const auto dataset = dataset_of_run(workspace_, run);
        keep_schema(workspace_, run);
        const auto placement = placement_of(run.config);
        const auto plan = placement.spans_hosts()
                              ? BindingPlan{std::vector<RankBinding>(run.config.ranks), {}}
                              : plan_binding(Topology::of_this_process(), run.config);
        const auto folder =
            training_folder(workspace_, run.config,
                            {{}, {}, [&](const auto& line) { recorder_.log("info", line); }});
        for (const auto& line : describe_run(run.config, dataset)) recorder_.log("info", line);
        for (const auto& note : dataset.notes) recorder_.log("info", tr("On import: %1", note));
        if (!plan.warning.empty()) recorder_.log("warning", plan.warning);

        const auto job_for = [&](int rank) {
            return Job{run.config,
                       folder,
                       run.dataset_checksum,
                       workspace_.checkpoint_file(run.id),
                       plan.ranks.at(rank),
                       recorder_.time(),
                       run.config.is_on_parts(),
                       placement.spans_hosts()};
        };
        WorkerGroup workers(
            placement,
            {job_for, [&](int rank, const Message& message) { recorder_.take(rank, message); },
             [&](const std::string& line) { recorder_.log("output", line); }});
        if (!follow(workers)) {
            recorder_.log("warning", tr("Killed without a new checkpoint."));
            return RunState::Cancelled;
        }
        if (const auto failure = workers.failure()) throw Error(*failure);
        return workers.was_stopped() ? RunState::Cancelled : RunState::Finished;
    }

    /// False if the workers are to be killed.
    bool follow(WorkerGroup& workers) {
        auto stored_request = StopRequest::None;
        std::optional<Stopwatch> since_flush;
        do {
            if (!since_flush || since_flush->seconds() >= flush_seconds) {
                since_flush.emplace();
                recorder_.set_other_memory(proportional_memory_bytes(::getpid()) +
                                           workers.launcher_memory_bytes());
                publish();
                stored_request = pending_stop_request(workspace_, recorder_.run().id);
            }
            const auto request = std::max(stored_request, interruption_of(observer_));
            if (request == StopRequest::Kill) return false;
            if (request == StopRequest::WithCheckpoint) workers.ask_to_stop();
        } while (workers.poll(flush_seconds));
        return true;
    }

    void publish() {
        const auto news = recorder_.flush();
        if (observer_.on_progress) observer_.on_progress(recorder_.run(), news);
    }

    const Workspace& workspace_;
    const RunObserver& observer_;
    RunRecorder recorder_;
};

}  // namespace

std::vector<RunRecord> supervise(const Workspace& workspace, std::span<const RunId> runs,
                                 const RunObserver& observer) {
    // All are locked from the start, so that those still waiting are not taken for lost.
    const LockFile locks(workspace.lock_file());
    for (const RunId id : runs) {
        if (!locks.try_acquire(id)) throw Error(tr("Another process supervises run %1.", id));
    }
    std::vector<RunRecord> ended;
    bool gave_up = false;
    for (const RunId id : runs) {
        gave_up = gave_up || interruption_of(observer) != StopRequest::None;
        if (gave_up) request_stop(workspace, id, StopRequest::WithCheckpoint);
        if (claim_run(workspace, id)) Supervision(workspace, id, observer).run_to_end();
        locks.release(id);
        if (const auto run = look_up_run(workspace, id)) {
            ended.push_back(*run);
            gave_up = gave_up || run->state == RunState::Failed;
        }
    }
    return ended;
}

void supervise_detached(const Workspace& workspace, std::span<const RunId> runs) {
    Command command{{sibling_program("edgewise"), "supervise", "--workspace", workspace.root()}};
    for (const RunId id : runs) command.words.push_back(to_text(id));
    start_detached(command);
}

}  // namespace edgewise
