#include "core/job/binding.h"

#include <algorithm>
#include <set>

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"

namespace edgewise {
namespace {

/// Ranks stay within NUMA nodes if each still gets this fraction of an even share of the cores.
constexpr double least_share_in_node = 0.8;

std::vector<CoreRange> cut_evenly(CoreRange whole, std::int64_t pieces) {
    std::vector<CoreRange> runs;
    for (std::int64_t piece = 0; piece < pieces; ++piece) {
        const auto first = share_start(whole.count, piece, pieces);
        runs.push_back({whole.first + first, share_start(whole.count, piece + 1, pieces) - first});
    }
    return runs;
}

std::vector<CoreRange> numa_nodes(const Topology& topology) {
    std::vector<CoreRange> nodes;
    for (int core = 0; core < topology.usable_cores(); ++core) {
        if (core == 0 || topology.node_of(core) != topology.node_of(core - 1))
            nodes.push_back({core, 0});
        ++nodes.back().count;
    }
    return nodes;
}

/// Assigns each rank in turn to the NUMA node with the most cores per rank.
std::vector<CoreRange> share_within(std::span<const CoreRange> nodes, std::int64_t ranks) {
    std::vector<std::int64_t> residents(nodes.size());
    const auto room = [&](std::size_t node) {
        return double(nodes[node].count) / double(residents[node] + 1);
    };
    for (std::int64_t rank = 0; rank < ranks; ++rank) {
        std::size_t roomiest = 0;
        for (std::size_t node = 1; node < nodes.size(); ++node)
            roomiest = room(node) > room(roomiest) ? node : roomiest;
        ++residents[roomiest];
    }
    std::vector<CoreRange> runs;
    for (std::size_t node = 0; node < nodes.size(); ++node)
        std::ranges::copy(cut_evenly(nodes[node], residents[node]), std::back_inserter(runs));
    return runs;
}

RankBinding unbound_rank(CoreCounts counts, const CpuSet& confinement) {
    return {static_cast<int>(counts.trainers), confinement,
            std::vector(std::max<std::int64_t>(counts.samplers, 1), confinement)};
}

RankBinding bind_rank(std::span<const CpuSet> cores, CoreCounts counts) {
    auto rank = unbound_rank(counts, {});
    for (const auto& core : cores.subspan(counts.samplers, counts.trainers)) {
        rank.trainer_cpus.insert(rank.trainer_cpus.end(), core.begin(), core.end());
    }
    std::ranges::sort(rank.trainer_cpus);
    rank.sampler_cpus[0] = rank.trainer_cpus;
    std::copy_n(cores.begin(), counts.samplers, rank.sampler_cpus.begin());
    return rank;
}

}  // namespace

EDGEWISE_JSON_MEMBERS(RankBinding, trainer_threads, trainer_cpus, sampler_cpus)

Topology topology_for(const Topology& machine, const Config& config) {
    const auto wanted = parse_number_list(config.cpus);
    if (!wanted) return machine;
    const auto permitted = machine.cpus();
    CpuSet barred;
    std::ranges::set_difference(*wanted, permitted, std::back_inserter(barred));
    if (!barred.empty()) {
        throw SettingError("cpus", tr("--cpus asks for %1, but only these CPUs are permitted: %2.",
                                      number_list_text(barred), number_list_text(permitted)));
    }
    return machine.restricted_to(*wanted);
}

std::vector<CoreRange> share_cores(const Topology& topology, std::int64_t ranks,
                                   std::int64_t needed) {
    const int usable = topology.usable_cores();
    const auto nodes = numa_nodes(topology);
    auto within = share_within(nodes, ranks);
    const auto least = std::ranges::min(within, {}, &CoreRange::count).count;
    const bool fits =
        needed != automatic
            ? least >= needed
            : ranks >= std::ssize(nodes) && double(least * ranks) >= least_share_in_node * usable;
    return fits ? within : cut_evenly({0, usable}, ranks);
}

std::int64_t cores_of_rank(const Config& config) {
    return std::max<std::int64_t>(config.sampler_cores, 0) +
           std::max<std::int64_t>(config.trainer_cores, 1);
}

CoreCounts divide_cores(std::int64_t cores, const Config& config) {
    CoreCounts counts{config.sampler_cores, config.trainer_cores};
    if (counts.samplers == automatic) {
        const bool samples = config.prefetch > 0 && sampler_entry(config.sampler).uses_batches;
        const auto spare = std::max<std::int64_t>(0, cores - counts.trainers);
        counts.samplers = samples ? std::min(cores / cores_per_sampler, spare) : 0;
    }
    if (counts.trainers == automatic)
        counts.trainers = std::max<std::int64_t>(1, cores - counts.samplers);
    return counts;
}

BindingPlan plan_binding(const Topology& machine, const Config& config) {
    if (config.prefetch == 0 && config.sampler_cores > 0) {
        throw SettingError("sampler_cores",
                           tr("With --prefetch 0 the sampler cores would stay idle."));
    }
    const auto topology = topology_for(machine, config);
    const int usable = topology.usable_cores();
    const bool crowded = config.ranks > usable;
    // Under a CPU quota the permitted cores are shared with other processes, so do not bind.
    const bool binds = !crowded && usable == std::ssize(topology.cores);

    BindingPlan plan;
    if (crowded) {
        plan.warning =
            tr("%1 ranks share %2 cores, so they run unbound and slowly.", config.ranks, usable);
    }
    const auto least = cores_of_rank(config);
    const bool has_choice = config.trainer_cores == automatic &&
                            double(least * config.ranks) <= least_share_in_node * usable;
    const auto needed = has_choice ? automatic : least;
    for (const auto [first, count] : share_cores(topology, config.ranks, needed)) {
        const auto share = std::span(topology.cores).subspan(first, count);
        const auto counts = divide_cores(std::ssize(share), config);
        if (!crowded && counts.samplers + counts.trainers > std::ssize(share)) {
            throw SettingError(
                config.trainer_cores == automatic ? "sampler_cores" : "trainer_cores",
                tr("%1 × (%2 sampler + %3 trainer) cores are needed, but only %4 are permitted.",
                   config.ranks, counts.samplers, counts.trainers, usable),
                tr("Ask for fewer ranks or cores, or leave the cores on auto."));
        }
        plan.ranks.push_back(
            binds ? bind_rank(share, counts)
                  : unbound_rank(counts, config.cpus.empty() ? CpuSet() : topology.cpus()));
    }
    return plan;
}

RankBinding binding_beside_gpu(const RankBinding& planned, const Config& config,
                               std::int64_t most_samplers) {
    if (config.sampler_cores != automatic || config.trainer_cores != automatic) return planned;
    std::set<int> cpus(planned.trainer_cpus.begin(), planned.trainer_cpus.end());
    for (const auto& own : planned.sampler_cpus) cpus.insert(own.begin(), own.end());
    // One sampler thread may have a core of its own, or share the trainer's.
    const auto samplers = std::ssize(planned.sampler_cpus);
    const bool has_own_cores = samplers > 1 || planned.sampler_cpus.at(0) != planned.trainer_cpus;
    const auto cores = planned.trainer_threads + (has_own_cores ? samplers : 0);
    return unbound_rank({std::min(cores - 1, most_samplers), cores},
                        CpuSet(cpus.begin(), cpus.end()));
}

}  // namespace edgewise
