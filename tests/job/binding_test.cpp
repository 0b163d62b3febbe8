#include <sched.h>
#include <set>
#include <thread>

#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/job/binding.h"
#include "core/runs/tuner/search_space.h"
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

    static void beside_a_gpu_the_cores_go_to_sampling() {
        const auto topology = Topology::synthetic("pack:2 core:8 pu:2");
        const auto beside_gpu = [&](const Config& config, std::int64_t most_samplers) {
            return binding_beside_gpu(plan_binding(topology, config).ranks.back(), config,
                                      most_samplers);
        };
        const auto rank = beside_gpu(with_cores(2), 100);
        COMPARE_TEXT(number_list_text(rank.trainer_cpus), "16-31");
        QCOMPARE(rank.trainer_threads, 8);
        QCOMPARE(rank.sampler_cpus, std::vector(7, rank.trainer_cpus));
        QCOMPARE(beside_gpu(with_cores(2), 3).sampler_cpus.size(), 3U);
        QCOMPARE(beside_gpu(with_cores(16), 100).sampler_cpus.size(), 1U);
        const auto chosen = with_cores(2, 2, 3);
        QVERIFY(beside_gpu(chosen, 100) == plan_binding(topology, chosen).ranks.back());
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

    static void a_search_stays_on_the_permitted_cpus() {
        const auto topology = Topology::synthetic("core:16 pu:1").restricted_to({4, 5, 10, 11});
        const SearchSpace space(parse_axes("ranks=1-8 sampler_cores=0-4 trainer_cores=1-8"),
                                topology);
        std::set<int> used;
        for (SearchSpace::Point point = 0; point < space.size(); ++point) {
            auto config = with_cores(1);
            apply_settings(space.choice_at(point), config);
            for (const auto& rank : plan_binding(topology, config).ranks) {
                QVERIFY(!rank.trainer_cpus.empty());
                used.insert(rank.trainer_cpus.begin(), rank.trainer_cpus.end());
                for (const auto& cpus : rank.sampler_cpus) used.insert(cpus.begin(), cpus.end());
            }
        }
        COMPARE_TEXT(join(used), "4, 5, 10, 11");
    }

    static void a_cpu_that_is_not_permitted_is_refused_with_those_that_are() {
        const Topology topology{{{4}, {5}, {10}, {11}}, {}};
        auto config = with_cores(2);
        config.cpus = "5,11";
        const auto plan = plan_binding(topology, config);
        QVERIFY(plan.ranks[0].trainer_cpus == CpuSet{5} &&
                plan.ranks[1].trainer_cpus == CpuSet{11});
        config.cpus = "0,4";
        VERIFY_ERROR(SettingError, "asks for 0, but only these CPUs are permitted: 4-5,10-11",
                     plan_binding(topology, config));
    }

    static void every_point_of_a_search_gets_whole_cores_of_its_own_data() {
        QTest::addColumn<int>("sockets");
        QTest::addColumn<int>("cores");
        QTest::addColumn<int>("points");
        QTest::newRow("two sockets, 64 cores") << 2 << 32 << 362;
        QTest::newRow("four sockets, 112 cores") << 4 << 28 << 598;
    }
    static void every_point_of_a_search_gets_whole_cores_of_its_own() {
        QFETCH(const int, sockets);
        QFETCH(const int, cores);
        QFETCH(const int, points);
        const auto topology =
            Topology::synthetic(edgewise::tr("pack:%1 [numa] core:%2 pu:2", sockets, cores));
        const SearchSpace space(parse_axes("ranks=2-8 sampler_cores=1-4 trainer_cores=1-32"),
                                topology);
        QCOMPARE(space.size(), points);
        for (SearchSpace::Point point = 0; point < space.size(); ++point) {
            auto config = with_cores(1);
            apply_settings(space.choice_at(point), config);
            const auto each = config.sampler_cores + config.trainer_cores;
            const bool fits_in_nodes = sockets * (cores / each) >= config.ranks;
            std::set<int> used;
            std::vector<int> residents(sockets);
            for (const auto& rank : plan_binding(topology, config).ranks) {
                QCOMPARE(std::ssize(rank.sampler_cpus), config.sampler_cores);
                QCOMPARE(std::ssize(rank.trainer_cpus), 2 * config.trainer_cores);
                std::set own(rank.trainer_cpus.begin(), rank.trainer_cpus.end());
                for (const auto& cpus : rank.sampler_cpus) own.insert(cpus.begin(), cpus.end());
                QVERIFY(std::ranges::all_of(
                    own, [&](unsigned cpu) { return own.contains(int(cpu ^ 1U)); }));
                const int node = *own.begin() / (2 * cores);
                if (fits_in_nodes) QCOMPARE(*own.rbegin() / (2 * cores), node);
                ++residents[node];
                used.merge(own);
            }
            QCOMPARE(std::ssize(used), 2 * config.ranks * each);
            if (fits_in_nodes)
                QVERIFY(std::ranges::max(residents) - std::ranges::min(residents) <= 1);
        }
    }

    static void the_tightest_quota_above_the_process_counts() {
        const Scratch root;
        root.write("proc/self/cgroup", "0::/pod/job\n");
        root.write("sys/fs/cgroup/pod/job/cpu.max", "max 100000\n");
        QVERIFY(!control_group_quota(root / ""));
        root.write("sys/fs/cgroup/pod/cpu.max", "350000 100000\n");
        QCOMPARE(control_group_quota(root / ""), std::optional(3.5));

        root.write("proc/self/cgroup", "5:memory:/docker/1f\n4:cpu,cpuacct:/docker/1f\n");
        root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "200000\n");
        root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
        QCOMPARE(control_group_quota(root / ""), std::optional(2.0));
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
