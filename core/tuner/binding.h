#pragma once

#include <string>
#include <vector>

#include "core/experiment/config.h"
#include "core/tuner/topology.h"

namespace edgewise {

/// Where one rank's threads run. An empty CPU set means unbound.
struct RankBinding {
    int trainer_threads = 1;
    CpuSet trainer_cpus;
    /// One entry for each sampler thread.
    std::vector<CpuSet> sampler_cpus;
};

struct BindingPlan {
    std::vector<RankBinding> ranks;
    /// Empty unless the user should hear of something.
    std::string warning;
};

/// Gives each rank a run of neighbouring cores: first its samplers', then its trainer's. With no
/// sampler core, one sampler thread shares the trainer's. Throws SettingError if the cores that
/// were asked for do not exist.
BindingPlan plan_binding(const Topology& topology, const Config& config);

}  // namespace edgewise
