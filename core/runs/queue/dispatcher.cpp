#include "core/runs/queue/dispatcher.h"

#include <unistd.h>

#include <algorithm>
#include <thread>

#include "core/base/system.h"
#include "core/runs/launch/process.h"

namespace edgewise {
namespace {

/// The run's GPUs among those that this process may see, in CUDA's notation.
std::string visible_devices(std::span<const int> gpus) {
    const auto inherited = environment("CUDA_VISIBLE_DEVICES");
    const auto names = split(inherited, ',');
    std::vector<std::string> chosen;
    for (const int gpu : gpus)
        chosen.push_back(inherited.empty() ? to_text(gpu) : to_text(names.at(gpu)));
    return join(chosen, ",");
}

bool has_work_to_start(const Workspace& workspace) {
    return !queue_status(workspace).is_paused && count_waiting_runs(workspace) > 0;
}

}  // namespace

Dispatcher::Dispatcher(const Workspace& workspace, QueueMachine machine, Runs runs)
    : workspace_(workspace),
      machine_(std::move(machine)),
      runs_(runs),
      locks_(workspace.lock_file()) {}

bool Dispatcher::start_what_fits(std::span<const RunRecord> others) {
    if (!locks_.try_acquire(queue_lock_number)) return false;
    // No more runs than there are cores can start at once.
    auto runs = head_of_queue(workspace_, std::ssize(machine_.topology.cores));
    runs.insert(runs.end(), others.begin(), others.end());
    for (const auto& decision : plan_queue(runs, queue_status(workspace_), machine_)) {
        if (decision.allotment && allot_run(workspace_, decision.run, *decision.allotment))
            start(decision.run, *decision.allotment);
    }
    return true;
}

void Dispatcher::start(RunId id, const Allotment& allotment) const {
    Command command{
        {sibling_program("edgewise"), "supervise", "--workspace", workspace_.root(), to_text(id)}};
    if (runs_ == Runs::StopWithIt)
        command.words.insert(command.words.end(), {stop_with_flag, to_text(::getpid())});
    if (!allotment.gpus.empty())
        command.environment["CUDA_VISIBLE_DEVICES"] = visible_devices(allotment.gpus);
    // A child inherits its thread's binding, and then sees a machine of just those cores.
    CpuSet permitted;
    const auto own = machine_.topology.cpus();
    std::ranges::set_intersection(allotment.cpus, own, std::back_inserter(permitted));
    bind_this_thread(permitted);
    start_detached(command);
    bind_this_thread(own);
}

void serve_queue(const Workspace& workspace) {
    // Check again after releasing the lock: a process that added a run meanwhile found it held.
    while (has_work_to_start(workspace)) {
        for (Dispatcher dispatcher(workspace); has_work_to_start(workspace);) {
            if (!dispatcher.start_what_fits()) return;
            std::this_thread::sleep_for(dispatch_interval);
        }
    }
}

void serve_queue_detached(const Workspace& workspace) {
    start_detached(
        {{sibling_program("edgewise"), "queue", "serve", "--workspace", workspace.root()}});
}

}  // namespace edgewise
