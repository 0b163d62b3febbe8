#include "app/worker/jobs.h"

#include <sys/mman.h>

#include "core/base/parallel.h"
#include "core/learning/tasks/prediction.h"
#include "core/learning/tasks/tasks.h"
#include "core/learning/training/train.h"
#include "core/machine/launched_rank.h"
#include "core/machine/memory.h"
#include "core/machine/spilling.h"

namespace edgewise {
namespace {

RankBinding binding_on_this_host(Config config, Reporter& reporter) {
    config.ranks = launched_ranks_on_host();
    const auto plan = plan_binding(Topology::of_this_process(), config);
    if (!plan.warning.empty() && launched_rank_on_host() == 0)
        reporter.send(log_record(reporter.time(), launched_rank(), "warning", plan.warning));
    return plan.ranks.at(launched_rank_on_host());
}

[[noreturn]] void work(const GpuBackend& gpus) {
    SupervisorLink link;
    // If a trial uses up all memory, the kernel should kill this worker and not the supervisor.
    volunteer_for_oom_killer();
    try {
        auto job = link.job();
        limit_memory(parse_bytes(job.config.memory_limit).value_or(0));
        if (!job.spill_folder.empty()) spill_into(job.spill_folder, launched_ranks_on_host());
        if (job.binds_itself) job.binding = binding_on_this_host(job.config, link);
        bind_this_thread(job.binding.trainer_cpus);
        const ProcessGroup group(launched_ranks(), job.on_parts ? ProcessGroup::Threads::Any
                                                                : ProcessGroup::Threads::Main);
        group.all_gather("hello");
        link.send(Joined{});
        const Done done = train(job, *make_task(job.config), group, link, gpus);
        group.leave();
        link.finish(done, 0);
    } catch (const Diverged& error) {
        link.finish(Failed{describe(error), true, stored_origin(describe(error))}, 1);
    } catch (const GpuFailure& error) {
        // The remedy is left out if the supervisor is about to apply it.
        const auto text = link.job().config.placement == "auto" ? error.message() : describe(error);
        link.finish(Failed{text, false, stored_origin(text), true}, 1);
    } catch (const std::exception& error) {
        link.finish(Failed{describe(error), false, stored_origin(describe(error))}, 1);
    }
}

}  // namespace

void remove_openmp_registration() {
    std::ignore = thread_count();
    ::shm_unlink(
        substitute("/__KMP_REGISTERED_LIB_%1_%2", {to_text(::getpid()), to_text(::getuid())})
            .c_str());
}

int run_job(std::span<char*> words, const GpuBackend& gpus) try {
    if (words.size() == 3 && words[1] == predict_flag)
        return answer(words[2], predict_answer, run_prediction, gpus);
    work(gpus);
} catch (const std::exception& error) {
    std::cerr << describe(error) << '\n';
    return 1;
}

}  // namespace edgewise
