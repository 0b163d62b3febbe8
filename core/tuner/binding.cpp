#include "core/tuner/binding.h"

#include <algorithm>

#include "core/experiment/catalogue.h"
#include "core/experiment/parameter.h"
#include "core/sampling/batch_schedule.h"

namespace edgewise {
namespace {

/// One sampler core keeps up with about this many cores in all.
constexpr std::int64_t cores_per_sampler = 6;

struct CoreCounts {
    std::int64_t samplers = 0;
    std::int64_t trainers = 1;
};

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

RankBinding bind_rank(std::span<const CpuSet> cores, CoreCounts counts) {
    RankBinding rank;
    rank.trainer_threads = static_cast<int>(counts.trainers);
    rank.sampler_cpus.resize(std::max<std::int64_t>(counts.samplers, 1));
    if (cores.empty()) return rank;
    for (const auto& core : cores.subspan(counts.samplers, counts.trainers)) {
        rank.trainer_cpus.insert(rank.trainer_cpus.end(), core.begin(), core.end());
    }
    rank.sampler_cpus[0] = rank.trainer_cpus;
    std::copy_n(cores.begin(), counts.samplers, rank.sampler_cpus.begin());
    return rank;
}

}  // namespace

BindingPlan plan_binding(const Topology& topology, const Config& config) {
    if (config.prefetch == 0 && config.sampler_cores > 0) {
        throw SettingError("sampler_cores",
                           tr("With --prefetch 0 the sampler cores would stay idle."));
    }
    const int usable = topology.usable_cores();
    const bool crowded = config.ranks > usable;
    // Under a quota the permitted cores are shared with strangers, so none is ours to hold.
    const bool binds = !crowded && usable == std::ssize(topology.cores);

    BindingPlan plan;
    if (crowded) {
        plan.warning =
            tr("%1 ranks share %2 cores, so they run unbound and slowly.", config.ranks, usable);
    }
    for (std::int64_t rank = 0; rank < config.ranks; ++rank) {
        const auto share = share_of(std::span(topology.cores).first(usable), rank, config.ranks);
        const auto counts = divide_cores(std::ssize(share), config);
        if (!crowded && counts.samplers + counts.trainers > std::ssize(share)) {
            throw SettingError(
                config.trainer_cores == automatic ? "sampler_cores" : "trainer_cores",
                tr("%1 × (%2 sampler + %3 trainer) cores are needed, but only %4 are permitted.",
                   config.ranks, counts.samplers, counts.trainers, usable),
                tr("Ask for fewer ranks or cores, or leave the cores on auto."));
        }
        plan.ranks.push_back(bind_rank(binds ? share : std::span<const CpuSet>(), counts));
    }
    return plan;
}

}  // namespace edgewise
