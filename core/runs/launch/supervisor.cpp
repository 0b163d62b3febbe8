#include "core/runs/launch/supervisor.h"

#include "core/base/atomic_file.h"
#include "core/base/lock_file.h"
#include "core/experiment/settings/description.h"
#include "core/job/checkpoint_files.h"
#include "core/job/model_schema.h"
#include "core/job/run_inputs.h"
#include "core/runs/launch/recipe_race.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/launch/tuned_training.h"
#include "core/runs/launch/tuning_plan.h"
#include "core/runs/workspace/runs.h"

namespace edgewise {

RunState train_run(const Workspace& workspace, RunRecorder& recorder, WorkerLauncher& launcher) {
    const auto& run = recorder.run();
    const auto dataset = dataset_of_run(workspace, run);
    // Some ways of copying a workspace leave out empty folders.
    std::filesystem::create_directories(workspace.run_folder(run.id));
    try {
        if (run.config.awaits_race())
            recorder.change_config(
                race_recipes(workspace, run.config, dataset, launcher.progress()));
    } catch (const Cancelled&) {
        return RunState::Cancelled;
    }
    keep_schema(workspace, run);
    for (const auto& line : describe_run(run.config, dataset)) recorder.log("info", line);
    if (const auto schema = read_schema(workspace.schema_file(run.id));
        schema.encoding.changes_features(false))
        recorder.log("info", describe_encoding(schema.encoding, schema.input_names));
    for (const auto& note : dataset.notes) recorder.log("info", tr("On import: %1", note));
    if (!run.tuned_by.empty() && run.seconds == 0)
        recorder.log("info", describe_remembered(run.tuned_by, run.config));
    return run.config.trials > 0 ? train_with_tuning(workspace, dataset, recorder, launcher)
                                 : launcher.train(run.config).run_state();
}

namespace {

void supervise_to_end(const Workspace& workspace, RunId id, const RunObserver& observer,
                      RunWork work) {
    RunRecorder recorder(workspace, load_run(workspace, id));
    WorkerLauncher launcher(workspace, recorder, observer);
    try {
        const RunState state = work(workspace, recorder, launcher);
        recorder.end(state, {});
        if (state == RunState::Finished) remove_previous_checkpoint(workspace.checkpoint_file(id));
    } catch (const std::exception& error) {
        recorder.end(RunState::Failed, describe(error));
    }
    remove_partial_files(workspace.run_folder(id));
    launcher.publish();
}

}  // namespace

std::vector<RunRecord> supervise(const Workspace& workspace, std::span<const RunId> runs,
                                 const RunObserver& observer, RunWork work) {
    // Lock all runs from the start, so that those still waiting are not reported as lost.
    const LockFile locks(workspace.lock_file());
    for (const RunId id : runs) {
        if (!locks.try_acquire(id)) throw Error(tr("Another process supervises run %1.", id));
    }
    std::vector<RunRecord> ended;
    bool gave_up = false;
    for (const RunId id : runs) {
        gave_up = gave_up || observer.stop_request() != StopRequest::None;
        if (gave_up) request_stop(workspace, id, StopRequest::WithCheckpoint);
        if (claim_run(workspace, id)) supervise_to_end(workspace, id, observer, work);
        locks.release(id);
        if (const auto run = look_up_run(workspace, id)) {
            ended.push_back(*run);
            gave_up = gave_up || run->state == RunState::Failed;
        }
    }
    return ended;
}

}  // namespace edgewise
