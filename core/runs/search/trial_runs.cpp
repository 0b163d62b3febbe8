#include "core/runs/search/trial_runs.h"

#include <thread>

#include "core/base/stopwatch.h"
#include "core/experiment/settings/memory_estimate.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/resolve.h"
#include "core/job/checkpoint_files.h"
#include "core/runs/launch/memory_check.h"
#include "core/runs/workspace/housekeeping.h"
#include "core/runs/workspace/runs.h"

namespace edgewise {
namespace {

namespace fs = std::filesystem;

fs::path folder_of_trials(const Workspace& outer, RunId search) {
    return outer.run_folder(search) / "trials";
}

std::array<fs::path, 2> shared_folders(const Workspace& workspace) {
    return {workspace.root() / "datasets", workspace.models_folder()};
}

/// The links are made afresh, since the workspace may have been moved or copied.
fs::path prepared_folder(const Workspace& outer, RunId search) {
    const auto folder = folder_of_trials(outer, search);
    fs::create_directories(folder);
    for (const auto& shared : shared_folders(outer)) {
        fs::remove_all(folder / shared.filename());
        fs::create_directory_symlink(shared, folder / shared.filename());
    }
    return folder;
}

void await_stop(const TrialRuns& runs, StopRequest request, double most_seconds) {
    for (const Stopwatch waited; !runs.stop(request) && waited.seconds() < most_seconds;)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

}  // namespace

TrialRuns::TrialRuns(const Workspace& outer, const RunRecord& search, QueueMachine machine,
                     std::int64_t jobs)
    : outer_(outer),
      search_(search),
      machine_(std::move(machine)),
      jobs_(jobs),
      own_(prepared_folder(outer, search.id)),
      dispatcher_(own_, machine_, Dispatcher::Runs::StopWithIt) {
    set_side_by_side(own_, jobs);
    // Trials of a search that has just crashed may still be saving their checkpoints.
    await_stop(*this, StopRequest::WithCheckpoint, 3);
    await_stop(*this, StopRequest::Kill, 3);
}

TrialRuns::~TrialRuns() {
    try {
        await_stop(*this, StopRequest::Kill, 1);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): they stop with this process
    }
    std::error_code ignored;
    for (const auto& link : shared_folders(own_)) fs::remove(link, ignored);
}

void TrialRuns::remove_all(const Workspace& outer, RunId search) {
    std::error_code ignored;
    fs::remove_all(folder_of_trials(outer, search), ignored);
}

/// A search that the queue has started has its cores to itself.
std::vector<RunRecord> TrialRuns::other_runs() const {
    if (!search_.allotment.cpus.empty()) return {};
    auto runs = head_of_queue(outer_, 0);
    std::erase_if(runs, [&](const RunRecord& run) { return run.id == search_.id; });
    return runs;
}

/// The queue chooses the cores. It would also reserve a GPU for a run that is too small to use one.
Config TrialRuns::with_device(Config config, const DatasetInfo& dataset) const {
    config.cpus.clear();
    if (machine_.gpus > 0 && config.placement == "auto" &&
        !obstacle_of_size(config, dataset).empty())
        config.placement = Placement().name();
    return config;
}

std::int64_t TrialRuns::lanes_for(const Config& config, const DatasetInfo& dataset) const {
    RunRecord copy;
    copy.config = with_device(config, dataset);
    copy.is_waiting = true;
    copy.expected_memory_bytes = estimate_memory(config, dataset).total();
    auto runs = other_runs();
    runs.insert(runs.end(), jobs_, copy);
    const auto decisions = plan_queue(runs, {.side_by_side = jobs_, .is_served = true}, machine_);
    return std::max<std::int64_t>(
        std::ranges::count_if(decisions, [](const auto& one) { return one.allotment.has_value(); }),
        1);
}

RunId TrialRuns::train(RunId id, Config config, const DatasetInfo& dataset,
                       std::int64_t until_epoch) {
    auto run = look_up_run(own_, id);
    if (run && run->state == RunState::Finished) return id;
    const auto steps_per_epoch = run && run->steps_per_epoch > 0
                                     ? run->steps_per_epoch
                                     : expected_steps_per_epoch(config, dataset);
    const auto steps_left =
        until_epoch * steps_per_epoch - (run ? last_checkpoint_step(own_, id) : 0);
    if (run && steps_left <= 0 && run->state == RunState::Cancelled) return id;
    config = with_device(config, dataset);
    config.stop_after = until_epoch < config.epochs ? std::max<std::int64_t>(steps_left, 1) : 0;
    if (run) {
        await_release(own_, *run);
        run->config = config;
    } else {
        check_memory(config, dataset);
    }
    own_.in_transaction([&] {
        if (run) {
            requeue_run(own_, *run);
        } else {
            id = create_runs(own_, {&config, 1}, search_.dataset_checksum).front();
        }
        enqueue_runs(own_, {&id, 1}, estimate_memory(config, dataset).total());
    });
    return id;
}

std::vector<RunRecord> TrialRuns::dispatch() {
    auto runs = active_runs(own_);
    const auto waiting = std::ranges::count_if(runs, &RunRecord::is_waiting);
    if (waiting == 0) return runs;
    dispatcher_.start_what_fits(other_runs());
    // The budget runs out whether or not a core is free, so one trial always trains.
    if (count_waiting_runs(own_) == std::ssize(runs)) dispatcher_.start_what_fits();
    return runs;
}

bool TrialRuns::stop(StopRequest request) const {
    const auto runs = active_runs(own_);
    for (const auto& run : runs) {
        if (run.stop_request < request) request_stop(own_, run.id, request);
    }
    return runs.empty();
}

RunRecord TrialRuns::run(RunId id) const {
    return load_run(own_, id);
}

std::vector<EpochRecord> TrialRuns::epochs_of(RunId id) const {
    return read_epochs(own_, id);
}

void TrialRuns::remove(RunId id) const {
    if (const auto run = look_up_run(own_, id)) delete_run(own_, *run);
}

std::vector<RunId> TrialRuns::copy_out(std::span<const RunRecord> runs) const {
    std::vector<Config> configs(runs.size());
    std::ranges::transform(runs, configs.begin(), &RunRecord::config);
    auto copies = create_runs(outer_, configs, search_.dataset_checksum);
    for (std::size_t at = 0; at < runs.size(); ++at) {
        auto copy = runs[at];
        copy.id = copies[at];
        HistoryCursor from_start;
        record_history(outer_, copy, read_history(own_, runs[at].id, from_start));
        fs::copy_file(own_.checkpoint_file(runs[at].id), outer_.checkpoint_file(copy.id));
        fs::copy_file(own_.schema_file(runs[at].id), outer_.schema_file(copy.id));
    }
    return copies;
}

}  // namespace edgewise
