#include "core/runs/launch/worker_launcher.h"

#include <algorithm>

#include "core/base/atomic_file.h"
#include "core/engine/device/placement.h"
#include "core/machine/memory.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/workspace/runs.h"

namespace edgewise {
namespace {

constexpr double flush_seconds = 0.2;

}  // namespace

WorkerPlan::WorkerPlan(const Workspace& workspace, const Config& config,
                       const std::filesystem::path& folder, const std::string& dataset_checksum)
    : sites(sites_of(config)),
      binding(sites.spans_hosts() ? BindingPlan{std::vector<RankBinding>(config.ranks), {}}
                                  : plan_binding(Topology::of_this_process(), config)),
      shared{config, folder, dataset_checksum,     {},
             {},     0,      config.is_on_parts(), sites.spans_hosts()} {
    shared.models_folder = workspace.models_folder();
    shared.spill_folder = workspace.root();
}

Job WorkerPlan::job_for(int rank) const {
    auto job = shared;
    job.binding = binding.ranks.at(rank);
    return job;
}

RunState LaunchEnd::run_state() const {
    if (kind == Crashed) throw Error(error);
    return kind == Finished ? RunState::Finished : RunState::Cancelled;
}

bool falls_back_to_cpu(const WorkerGroup& workers, Config& config) {
    if (config.placement != "auto" || !workers.failed_on_gpu()) return false;
    config.placement = Placement().name();
    return true;
}

LaunchEnd WorkerLauncher::train(Config config, const LaunchWatcher& watcher) {
    const auto wanted = config.placement;
    auto end = launch(config, watcher);
    if (config.placement == wanted) return end;
    recorder_.log("warning", tr("Going on with the CPU, because the GPU failed: %1", end.error));
    recorder_.expect_rewind();
    return launch(config, watcher);
}

/// It changes `config` if another launch should try the CPU.
LaunchEnd WorkerLauncher::launch(Config& config, const LaunchWatcher& watcher) {
    const auto& run = recorder_.run();
    const auto folder = training_folder(
        workspace_, config, {{}, {}, [&](const auto& line) { recorder_.log("info", line); }});
    const WorkerPlan plan(workspace_, config, folder, run.dataset_checksum);
    if (!plan.binding.warning.empty()) recorder_.log("warning", plan.binding.warning);

    const auto job_for = [&](int rank) {
        auto job = plan.job_for(rank);
        job.checkpoint_file = workspace_.checkpoint_file(run.id);
        job.schema_file = workspace_.schema_file(run.id);
        job.time = recorder_.time();
        return job;
    };
    const auto take = [&](int rank, const Message& message) {
        recorder_.take(rank, message);
        if (watcher.on_message) watcher.on_message(message);
        if (std::holds_alternative<Store>(message)) publish();
    };
    recorder_.begin_launch(config.ranks);
    remove_partial_files(workspace_.run_folder(run.id));
    WorkerGroup workers(plan.sites, {job_for, take, [&](const std::string& line) {
                                         recorder_.log("output", line);
                                     }});
    auto end = follow(workers, config, watcher);
    // Store all messages from these workers now, so that a later rewind covers them.
    publish();
    if (end.kind == LaunchEnd::Crashed) falls_back_to_cpu(workers, config);
    return end;
}

LaunchEnd WorkerLauncher::follow(WorkerGroup& workers, const Config& config,
                                 const LaunchWatcher& watcher) {
    const auto memory_limit = parse_bytes(config.memory_limit);
    std::optional<Stopwatch> since_flush;
    for (bool is_running = true; is_running;) {
        if (!since_flush || since_flush->seconds() >= flush_seconds) {
            since_flush.emplace();
            recorder_.set_other_memory(proportional_memory_bytes(::getpid()) +
                                       workers.launcher_memory_bytes());
            if (watcher.on_flush) watcher.on_flush();
            publish();
            stored_request_ = pending_stop_request(workspace_, recorder_.run().id);
        }
        if (stop_request() == StopRequest::Kill) {
            recorder_.log("warning", tr("Killed without a new checkpoint."));
            return {LaunchEnd::Cancelled};
        }
        if (stop_request() != StopRequest::None || (watcher.wants_pause && watcher.wants_pause()))
            workers.ask_to_stop();
        is_running = workers.poll(flush_seconds);
        // A tuner wants the fastest way that fits, so it counts the mapped dataset too.
        if (const auto held = recorder_.run().config.trials > 0 ? recorder_.launch_memory_bytes()
                                                                : recorder_.held_memory_bytes();
            memory_limit && held > *memory_limit) {
            return {LaunchEnd::Crashed, tr("The run used %1, and the memory limit is %2.",
                                           readable_bytes(held), readable_bytes(*memory_limit))};
        }
    }
    if (const auto failure = workers.failure()) {
        if (workers.failed_on_every_rank()) throw Error(*failure);
        return {LaunchEnd::Crashed, *failure};
    }
    if (!workers.was_stopped()) return {LaunchEnd::Finished};
    return {stop_request() == StopRequest::None ? LaunchEnd::Paused : LaunchEnd::Cancelled};
}

StopRequest WorkerLauncher::stop_request() const {
    return std::max(stored_request_, observer_.stop_request());
}

Progress WorkerLauncher::progress() {
    const auto is_cancelled = [this] {
        if (since_progress_check_.seconds() >= flush_seconds) {
            since_progress_check_.lap();
            publish();
            stored_request_ = pending_stop_request(workspace_, recorder_.run().id);
        }
        return stop_request() != StopRequest::None;
    };
    return {{}, is_cancelled, [this](const Translatable& line) { recorder_.log("info", line); }};
}

void WorkerLauncher::publish() {
    const auto news = recorder_.flush();
    if (observer_.on_progress) observer_.on_progress(recorder_.run(), news);
}

}  // namespace edgewise
