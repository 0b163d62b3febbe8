// Usage: bench-threads DATASET_FOLDER [KEY=VALUE]...
//
// Trains a few steps on one core, cut up as for 64, and prints a row of a Markdown table: the
// trainer's time for a step, its share outside parallel loops, the speedup that 64 threads would
// give if only that and uneven tasks held them back, and the sampler's time beside the trainer's.
// With eval_every=1, the row is about an evaluation instead.

#include <iostream>

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/data/store/dataset.h"
#include "core/engine/ops/cuda_backend.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/learning/tasks/tasks.h"
#include "core/learning/training/train.h"

namespace edgewise {
namespace {

constexpr std::int64_t warmup_steps = 4;
constexpr std::int64_t timed_steps = 8;

class StepTimes : public Reporter {
public:
    struct Reading {
        double trainer = 0;
        double process = 0;
        double work = 0;
        double span = 0;
    };

    void send(const Message& message) override {
        const Reading now{thread_cpu_seconds(), double(std::clock()) / CLOCKS_PER_SEC,
                          threads_.work_seconds, threads_.span_seconds};
        if (const auto* step = std::get_if<StepRecord>(&message)) {
            (times_evaluation || step->step <= warmup_steps ? first : last) = now;
        } else if (times_evaluation && std::holds_alternative<EpochEnded>(message)) {
            last = now;
        }
    }
    bool stop_requested() const override { return false; }
    double time() const override { return 0; }
    std::int64_t memory_bytes() const override { return 0; }
    void measure_memory() override {}

    bool times_evaluation = false;
    Reading first;
    Reading last;

private:
    SimulatedThreads threads_{64};
};

void report(const std::string& folder, std::span<char*> assignments) {
    Settings settings{{"placement", "cpu-cpu-cpu"}};
    for (const char* assignment : assignments) {
        const auto parts = split(assignment, '=');
        if (parts.size() != 2) throw InputError(substitute("'%1' is not KEY=VALUE.", {assignment}));
        add_setting(settings, parts.at(0), parts.at(1));
    }
    StepTimes times;
    times.times_evaluation = settings.contains("eval_every");
    // Of two evaluations, the first warms up.
    settings.merge(times.times_evaluation
                       ? Settings{{"epochs", "2"}}
                       : Settings{{"epochs", "1000"},
                                  {"eval_every", "0"},
                                  {"stop_after", to_text(warmup_steps + timed_steps)}});
    const auto info = Dataset(folder).info();
    const auto config = resolve_config(settings, info);
    train({config, folder, info.checksum, {}, {1, {}, {{}}}}, *make_task(config), ProcessGroup(),
          times, cuda_backend());
    const auto spent = [&](double StepTimes::Reading::* clock) {
        return times.last.*clock - times.first.*clock;
    };
    const double trainer = spent(&StepTimes::Reading::trainer);
    const double serial = trainer - spent(&StepTimes::Reading::work);
    std::cout << substitute(
        "| %1 | %2% | %3 | %4% |\n",
        {fixed(1000 * trainer / (times.times_evaluation ? 1 : double{timed_steps}), 0),
         fixed(100 * serial / trainer, 1),
         fixed(trainer / (serial + spent(&StepTimes::Reading::span)), 0),
         fixed(100 * (spent(&StepTimes::Reading::process) / trainer - 1), 0)});
}

}  // namespace
}  // namespace edgewise

int main(int argc, char** argv) try {
    const std::span arguments(argv, argc);
    if (argc < 2) throw edgewise::InputError("usage: bench-threads DATASET_FOLDER [KEY=VALUE]...");
    edgewise::report(arguments[1], arguments.subspan(2));
    return 0;
} catch (const std::exception& error) {
    std::cerr << edgewise::describe(error) << '\n';
    return 2;
}
