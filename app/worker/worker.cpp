#include "app/worker/worker.h"

#include <sys/mman.h>
#include <sys/prctl.h>

#include <array>
#include <csignal>
#include <iostream>

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/lab/measuring/measure.h"
#include "core/lab/measuring/parity_fixtures.h"
#include "core/learning/tasks/prediction.h"
#include "core/learning/tasks/tasks.h"
#include "core/learning/training/train.h"
#include "core/machine/launched_rank.h"
#include "core/machine/memory.h"
#include "core/runs/launch/doctor.h"
#include "core/runs/launch/launchable.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {
namespace {

/// Shows `edgewise doctor` that this program starts, and that its ranks can reach each other.
int probe() {
    const ProcessGroup group(launched_ranks());
    std::array ranks{1.0F};
    group.sum(std::span<float>(ranks));
    group.leave();
    if (group.rank() != 0) return 0;
    std::cout << probe_answer
              << (group.size() == 1 ? libtorch_version()
                                    : tr("%1; %2 ranks answered", mpi_version(), ranks[0]))
              << '\n';
    return 0;
}

int answer_survey(const GpuBackend& gpus) {
    std::cout << survey_answer << survey_text(gpus.survey()) << '\n' << std::flush;
    return 0;
}

int answer_parity() {
    set_thread_count(1);
    const ProcessGroup group(launched_ranks());
    const auto cases = check_parity(group);
    group.leave();
    if (group.rank() == 0) std::cout << parity_answer << json_text(cases) << '\n' << std::flush;
    return 0;
}

RankBinding binding_on_this_host(Config config, Reporter& reporter) {
    config.ranks = launched_ranks_on_host();
    const auto plan = plan_binding(Topology::of_this_process(), config);
    if (!plan.warning.empty() && launched_rank_on_host() == 0)
        reporter.send(log_record(reporter.time(), launched_rank(), "warning", plan.warning));
    return plan.ranks.at(launched_rank_on_host());
}

/// The worker's side of `ask_worker`.
template <typename Request, typename Answer>
int answer(std::string_view request, std::string_view prefix,
           Answer (*work)(const Request&, const GpuBackend&), const GpuBackend& gpus) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    volunteer_for_oom_killer();
    const auto result = work(Json::parse(request).get<Request>(), gpus);
    std::cout << prefix << json_text(result) << '\n' << std::flush;
    return 0;
}

/// LLVM's OpenMP keeps a file in /dev/shm to detect a second copy of itself, and removes it only on
/// an orderly exit. Workers end abruptly, so remove the file as soon as OpenMP has started.
void remove_openmp_registration() {
    std::ignore = thread_count();
    ::shm_unlink(
        substitute("/__KMP_REGISTERED_LIB_%1_%2", {to_text(::getpid()), to_text(::getuid())})
            .c_str());
}

[[noreturn]] void work(const GpuBackend& gpus) {
    SupervisorLink link;
    // If a trial uses up all memory, the kernel should kill this worker and not the supervisor.
    volunteer_for_oom_killer();
    try {
        auto job = link.job();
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

int run_worker(std::span<char*> words, const GpuBackend& gpus) try {
    remove_openmp_registration();
    const std::string_view flag = words.size() > 1 ? words[1] : "";
    if (words.size() == 2 && flag == probe_flag) return probe();
    if (words.size() == 2 && flag == survey_flag) return answer_survey(gpus);
    if (words.size() == 2 && flag == parity_flag) return answer_parity();
    if (words.size() == 3 && flag == bench_flag)
        return answer(words[2], bench_answer, measure, gpus);
    if (words.size() == 3 && flag == predict_flag)
        return answer(words[2], predict_answer, run_prediction, gpus);
    work(gpus);
} catch (const std::exception& error) {
    std::cerr << describe(error) << '\n';
    return 1;
}

}  // namespace edgewise
