#include <sched.h>
#include <set>
#include <thread>

#include "core/experiment/parameter.h"
#include "core/tuner/binding.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Config with_cores(std::int64_t ranks, std::int64_t samplers = automatic,
                  std::int64_t trainers = automatic) {
    Config config;
    config.sampler = "neighbor";
    config.ranks = ranks;
    config.sampler_cores = samplers;
    config.trainer_cores = trainers;
    return config;
}

}  // namespace

class BindingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void ranks_get_neighbouring_cores_with_their_siblings() {
        const auto plan =
            plan_binding(Topology::synthetic("pack:2 core:4 pu:2"), with_cores(2, 1, 2));
        COMPARE_TEXT(join(plan.ranks[1].sampler_cpus.at(0)), "8, 9");
        COMPARE_TEXT(join(plan.ranks[1].trainer_cpus), "10, 11, 12, 13");
        QCOMPARE(plan.ranks[1].trainer_threads, 2);
    }

    static void by_default_every_core_is_used_once() {
        const auto topology = Topology::synthetic("pack:2 core:32 pu:1");
        for (int ranks = 1; ranks <= 64; ++ranks) {
            std::multiset<int> used;
            for (const auto& rank : plan_binding(topology, with_cores(ranks)).ranks) {
                used.insert(rank.trainer_cpus.begin(), rank.trainer_cpus.end());
                for (const auto& cpus : rank.sampler_cpus) {
                    if (cpus != rank.trainer_cpus) used.insert(cpus.begin(), cpus.end());
                }
            }
            QCOMPARE(used.size(), 64U);
            QCOMPARE(std::set(used.begin(), used.end()).size(), 64U);
        }
    }

    static void only_permitted_cpus_are_used() {
        const Topology topology{{{4}, {5}, {10}, {11}}, {}};
        COMPARE_TEXT(join(plan_binding(topology, with_cores(2)).ranks[1].trainer_cpus), "10, 11");
        VERIFY_ERROR(SettingError, "only 4 are permitted",
                     plan_binding(topology, with_cores(2, 1, 2)));
        VERIFY_ERROR(SettingError, "only 4 are permitted",
                     plan_binding(topology, with_cores(1, 4)));
    }

    static void quotas_and_crowds_run_unbound() {
        auto topology = Topology::synthetic("core:8 pu:1");
        topology.quota = 2;
        const auto alone = plan_binding(topology, with_cores(1));
        QVERIFY(alone.ranks[0].trainer_threads == 2 && alone.ranks[0].trainer_cpus.empty() &&
                alone.warning.empty());
        const auto crowded = plan_binding(topology, with_cores(4));
        QVERIFY(crowded.ranks[3].trainer_threads == 1 && crowded.ranks[3].trainer_cpus.empty());
        QVERIFY(crowded.warning.starts_with("4 ranks share 2 cores"));
    }

    static void binding_reaches_the_kernel() {
        const int cpu = Topology::of_this_process().cores.back().back();
        cpu_set_t mask;
        std::size_t cores_seen = 0;
        std::thread([&] {
            bind_this_thread({cpu});
            sched_getaffinity(0, sizeof mask, &mask);
            cores_seen = Topology::of_this_process().cores.size();
        }).join();
        QVERIFY(CPU_COUNT(&mask) == 1 && CPU_ISSET(cpu, &mask));
        QCOMPARE(cores_seen, 1U);
    }
};

EDGEWISE_REGISTER_TEST(BindingTest)
#include "binding_test.moc"
