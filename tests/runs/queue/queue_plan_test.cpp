#include "core/runs/queue/queue_plan.h"

#include <set>

#include "core/base/random.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Two NUMA nodes of four cores with two threads each.
QueueMachine small_server() {
    return {Topology::synthetic("pack:2 [numa] core:4 pu:2"), 2, 16 * gibibyte};
}

Config on_cpu(std::int64_t cores = automatic) {
    auto config = made_up_config({{"placement", "cpu-cpu-cpu"}});
    config.trainer_cores = cores;
    return config;
}

Config random_demand(RandomStream& random) {
    auto config = on_cpu(random.below(2) == 0 ? automatic : 1 + random.below(5));
    config.ranks = 1 + random.below(3);
    if (random.below(2) == 0) config.placement = "auto";
    if (random.below(6) == 0) config.cpus = to_text(random.below(16));
    if (random.below(8) == 0) config.trials = 4;
    return config;
}

std::vector<RunRecord> waiting_runs(const std::vector<Config>& configs) {
    std::vector<RunRecord> runs;
    for (const auto& config : configs) {
        auto& run = runs.emplace_back();
        run.queue_place = run.id = std::ssize(runs);
        run.name = "run-" + to_text(run.id);
        run.config = config;
        run.is_waiting = true;
    }
    return runs;
}

std::string planned(const std::vector<RunRecord>& runs, const QueueStatus& status) {
    std::vector<std::string> texts;
    for (const auto& decision : plan_queue(runs, status, small_server()))
        texts.push_back(allotment_text(decision.allotment.value_or(Allotment())) +
                        decision.reason_to_wait);
    return join(texts, " | ");
}

bool overlaps(const std::vector<RunRecord>& runs, std::vector<int> Allotment::* resource) {
    std::set<int> taken;
    return std::ranges::any_of(runs, [&](const RunRecord& run) {
        return std::ranges::any_of(run.allotment.*resource,
                                   [&](int unit) { return !taken.insert(unit).second; });
    });
}

}  // namespace

class QueuePlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void runs_share_the_machine_within_numa_nodes() {
        const auto runs = waiting_runs({on_cpu(), on_cpu(), on_cpu(), on_cpu()});
        COMPARE_TEXT(planned(runs, {.is_served = true}),
                     "CPU 0-15 | Needs cores: 8 wanted, 0 free. | Waits behind run-2. | Waits "
                     "behind run-2.");
        COMPARE_TEXT(planned(runs, {false, 2, true}),
                     "CPU 0-7 | CPU 8-15 | Needs cores: 4 wanted, 0 free. | Waits behind run-3.");
        COMPARE_TEXT(planned(waiting_runs({on_cpu(3), on_cpu(2), on_cpu(1)}), {.is_served = true}),
                     "CPU 0-5 | CPU 8-11 | CPU 6-7");
        COMPARE_TEXT(planned(waiting_runs({on_cpu()}), {true, 1, true}), "The queue is paused.");
    }

    static void each_gpu_goes_to_one_run() {
        auto config = on_cpu(1);
        config.placement = "cuda-cuda-cuda";
        COMPARE_TEXT(planned(waiting_runs({config, config, config}), {.is_served = true}),
                     "GPU 0, CPU 0-1 | GPU 1, CPU 2-3 | Needs GPUs: 1 wanted, 0 free.");
    }

    static void a_run_waits_for_memory_unless_it_is_alone() {
        auto runs = waiting_runs({on_cpu(1), on_cpu(1)});
        runs[0].expected_memory_bytes = 20 * gibibyte;
        runs[1].expected_memory_bytes = gibibyte;
        COMPARE_TEXT(planned(runs, {.is_served = true}),
                     "CPU 0-1 | Needs about 1.0 GiB of memory.");
    }

    static void a_command_of_its_own_keeps_its_cores() {
        auto runs = waiting_runs({on_cpu(), on_cpu(2), on_cpu(3)});
        runs[0].config.cpus = "0-7";
        runs[0].is_waiting = false;
        COMPARE_TEXT(planned(runs, {.is_served = true}),
                     "CPU 8-11 | Needs cores: 3 wanted, 2 free.");
    }

    static void any_queue_drains_in_order_and_without_overlap() {
        RandomStream random(RandomKey(1, Purpose::Search));
        const auto machine = small_server();
        for (int round = 0; round < 50; ++round) {
            std::vector<Config> configs(12);
            for (auto& config : configs) config = random_demand(random);
            auto runs = waiting_runs(configs);
            const QueueStatus status{false, 1 + random.below(5), true};
            for (RunId next = 1; !runs.empty();) {
                for (const auto& decision : plan_queue(runs, status, machine)) {
                    if (!decision.allotment) continue;
                    QCOMPARE(decision.run, next++);
                    auto& run = *std::ranges::find(runs, decision.run, &RunRecord::id);
                    run.allotment = *decision.allotment;
                    run.is_waiting = false;
                }
                QVERIFY(!overlaps(runs, &Allotment::cpus) && !overlaps(runs, &Allotment::gpus));
                const auto started = std::ranges::count(runs, false, &RunRecord::is_waiting);
                QVERIFY(started > 0);
                runs.erase(runs.begin() + random.below(started));
            }
        }
    }
};

EDGEWISE_REGISTER_TEST(QueuePlanTest)
#include "queue_plan_test.moc"
