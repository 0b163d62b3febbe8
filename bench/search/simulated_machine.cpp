#include "bench/search/simulated_machine.h"

#include <algorithm>
#include <set>

#include "core/experiment/settings/resolve.h"
#include "core/job/binding.h"

namespace edgewise::simulation {

std::span<const Family> families() {
    static const std::vector<Family> all = {
        {"compute",
         {0.03, 0.1},
         {0.02, 0.08},
         {0.1, 0.3},
         {0.6, 0.9},
         {0.05, 0.2},
         {0.1, 0.3},
         {3e-4, 2e-3}},
        {"sampling",
         {0.3, 1},
         {0.02, 0.08},
         {0.2, 0.4},
         {0.5, 0.9},
         {0.05, 0.2},
         {0.1, 0.3},
         {1e-3, 4e-3}},
        {"bandwidth",
         {0.05, 0.3},
         {0.02, 0.08},
         {0.6, 0.9},
         {0.25, 0.5},
         {0.4, 1},
         {0.1, 0.3},
         {1e-3, 4e-3}},
        {"numa",
         {0.05, 0.3},
         {0.005, 0.02},
         {0.3, 0.6},
         {0.5, 0.9},
         {0.1, 0.4},
         {0.5, 1},
         {3e-3, 1e-2}},
        {"noisy",
         {0.05, 0.6},
         {0.01, 0.08},
         {0.2, 0.8},
         {0.3, 0.9},
         {0.1, 0.8},
         {0.1, 0.8},
         {5e-4, 8e-3},
         0.02,
         0.04},
    };
    return all;
}

SimulatedMachine::SimulatedMachine(const Topology& topology, const SearchSpace& space) {
    std::map<int, int> node_of_cpu;
    for (std::size_t core = 0; core < topology.cores.size(); ++core)
        node_of_cpu[topology.cores[core].at(0)] = topology.node_of(core);
    const auto cores_in_node = double(std::ranges::count(topology.nodes, 0));
    for (SearchSpace::Point point = 0; point < space.size(); ++point) {
        auto& layout = layouts_.emplace_back();
        apply_settings(space.choice_at(point), layout.config);
        std::map<int, int> busy;
        for (const auto& rank : plan_binding(topology, layout.config).ranks) {
            std::set cpus(rank.trainer_cpus.begin(), rank.trainer_cpus.end());
            for (const auto& sampler : rank.sampler_cpus)
                cpus.insert(sampler.begin(), sampler.end());
            for (const int cpu : cpus)
                layout.busy_share =
                    std::max(layout.busy_share, ++busy[node_of_cpu[cpu]] / cores_in_node);
            if (node_of_cpu[*cpus.begin()] != node_of_cpu[*cpus.rbegin()])
                layout.has_rank_across_nodes = true;
        }
    }
}

std::vector<double> SimulatedMachine::costs(const Family& family, RandomKey key) const {
    RandomStream random(key);
    const auto draw = [&](Range range) {
        return range.low * std::pow(range.high / range.low, random.uniform());
    };
    const double sampling = draw(family.sampling);
    const double serial = draw(family.serial_share);
    const double in_memory = draw(family.memory_share);
    const double saturation = draw(family.saturation);
    const double contention = draw(family.contention);
    const double numa_penalty = draw(family.numa_penalty);
    const double sync = draw(family.sync);
    // Smaller batches share fewer neighbours, so more ranks do more work in all.
    const double duplication = draw({0.05, 0.25});
    const double per_thread = draw({1e-4, 1e-3});

    std::vector<double> result;
    for (const auto& [config, across_nodes, busy_share] : layouts_) {
        const auto ranks = double(config.ranks);
        const auto threads = double(config.trainer_cores);
        const double demand = std::max(1.0, busy_share / saturation);
        const double slowdown = (1 + in_memory * (demand * (1 + contention * (demand - 1)) - 1)) *
                                (across_nodes ? 1 + numa_penalty : 1);
        const double work = slowdown * std::pow(ranks, duplication) / ranks;
        const double compute = work * (serial + (1 - serial) / threads) + per_thread * threads;
        const double sample =
            work * sampling / double(std::max<std::int64_t>(config.sampler_cores, 1));
        double step = std::max(compute, sample) +
                      (config.prefetch > 1 ? 0.03 : 0.1) * std::min(compute, sample);
        if (config.sampler_cores == 0) step = compute + (config.prefetch > 0 ? 0.8 : 1) * sample;
        result.push_back((step + sync * (ranks - 1)) * std::exp(family.quirk * random.normal()));
    }
    return result;
}

double measured(double cost, const Family& family, RandomStream& random) {
    const double hiccup = random.below(20) == 0 ? 0.3 * random.uniform() : 0;
    return cost * std::exp(family.noise * random.normal()) * (1 + hiccup);
}

}  // namespace edgewise::simulation
