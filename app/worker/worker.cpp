#include "app/worker/worker.h"

#include <array>

#include "app/worker/jobs.h"
#include "core/base/parallel.h"
#include "core/lab/measuring/measure.h"
#include "core/lab/measuring/parity_fixtures.h"
#include "core/learning/training/train.h"
#include "core/machine/launched_rank.h"
#include "core/runs/launch/doctor.h"
#include "core/runs/launch/launchable.h"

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

}  // namespace

int run_worker(std::span<char*> words, const GpuBackend& gpus) try {
    remove_openmp_registration();
    const std::string_view flag = words.size() > 1 ? words[1] : "";
    if (words.size() == 2 && flag == probe_flag) return probe();
    if (words.size() == 2 && flag == survey_flag) return answer_survey(gpus);
    if (words.size() == 2 && flag == parity_flag) return answer_parity();
    if (words.size() == 3 && flag == bench_flag)
        return answer(words[2], bench_answer, measure, gpus);
    return run_job(words, gpus);
} catch (const std::exception& error) {
    std::cerr << describe(error) << '\n';
    return 1;
}

}  // namespace edgewise
