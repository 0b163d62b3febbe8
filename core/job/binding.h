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
    /// Empty unless the user should hear of something.
    Translatable warning;
};

/// The machine, less the CPUs that `config.cpus` leaves out. Throws SettingError if that names one
/// which is not permitted.
Topology topology_for(const Topology& machine, const Config& config);

/// Some neighbouring cores of a topology.
struct CoreRun {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

/// Shares the usable cores out. Ranks stay within NUMA nodes if each then gets the `needed` cores
/// or, with that left `automatic`, if few cores go unused.
std::vector<CoreRun> share_cores(const Topology& topology, std::int64_t ranks, std::int64_t needed);

/// One sampler core keeps up with about this many cores in all.
inline constexpr std::int64_t cores_per_sampler = 6;

/// The fewest that a rank can do with: what is left on auto counts as no sampler and one trainer.
std::int64_t cores_of_rank(const Config& config);

struct CoreCounts {
    std::int64_t samplers = 0;
    std::int64_t trainers = 1;
};

/// What a rank makes of its cores: as the configuration says, and otherwise by a rule of thumb.
CoreCounts divide_cores(std::int64_t cores, const Config& config);

/// Gives each rank a run of neighbouring cores: first its samplers', then its trainer's. With no
/// sampler core, one sampler thread shares the trainer's. Throws SettingError if the cores that
/// were asked for do not exist.
BindingPlan plan_binding(const Topology& machine, const Config& config);

}  // namespace edgewise
