#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "core/base/text.h"
#include "core/experiment/catalogue/config.h"
#include "core/machine/topology.h"

namespace edgewise {

/// Where one rank's threads run. An empty CPU set means unbound.
struct RankBinding {
    int trainer_threads = 1;
    CpuSet trainer_cpus;
    /// One entry for each sampler thread.
    std::vector<CpuSet> sampler_cpus;

    bool operator==(const RankBinding&) const = default;
};

void to_json(nlohmann::json& json, const RankBinding& object);
void from_json(const nlohmann::json& json, RankBinding& object);

struct BindingPlan {
    std::vector<RankBinding> ranks;
    /// Empty if there is nothing to warn about.
    Translatable warning;
};

/// The machine's topology, restricted to `config.cpus`. Throws SettingError if that names a CPU
/// that this process may not use.
Topology topology_for(const Topology& machine, const Config& config);

/// A range of consecutive cores in a topology.
struct CoreRange {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

/// Divides the usable cores among the ranks. Ranks stay within NUMA nodes if each then gets the
/// `needed` cores or, if `needed` is `automatic`, if few cores go unused.
std::vector<CoreRange> share_cores(const Topology& topology, std::int64_t ranks,
                                   std::int64_t needed);

/// The rule of thumb: one sampler core for about this many of a rank's cores.
inline constexpr std::int64_t cores_per_sampler = 6;

/// The fewest cores that a rank needs. Counts left on auto stand for no sampler and one trainer.
std::int64_t cores_of_rank(const Config& config);

struct CoreCounts {
    std::int64_t samplers = 0;
    std::int64_t trainers = 1;
};

/// Divides a rank's cores between sampling and training: as configured, or else by a rule of thumb.
CoreCounts divide_cores(std::int64_t cores, const Config& config);

/// Gives each rank consecutive cores: first for its samplers, then for its trainer. With no sampler
/// core, one sampler thread shares the trainer's cores. Throws SettingError if the requested cores
/// do not exist.
BindingPlan plan_binding(const Topology& machine, const Config& config);

/// The binding for a rank that turns out to train on a GPU. Its trainer only launches kernels
/// during a step, so up to `most_samplers` threads sample on its other cores. Evaluation still has
/// all of them. Counts that the user has set stay as they are.
RankBinding binding_beside_gpu(const RankBinding& planned, const Config& config,
                               std::int64_t most_samplers);

}  // namespace edgewise
