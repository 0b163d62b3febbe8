#include "core/runs/launch/memory_check.h"

#include <algorithm>

#include "core/experiment/settings/memory_estimate.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/machine/memory.h"
#include "core/runs/launch/launchable.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {

void check_memory(Config config, const DatasetInfo& dataset) {
    // Other hosts have memory and GPUs of their own.
    const bool is_elsewhere = !config.hosts.empty() || sites_of(config).by_slurm;
    // A search finds out for itself how many ranks fit.
    if (config.trials > 0) config.ranks = 1;
    const auto least = least_memory_bytes(config, dataset);
    // Below this size the program takes more memory than the model, so a smaller model is no
    // remedy.
    constexpr std::int64_t negligible_bytes = std::int64_t{32} << 20U;
    if (least < negligible_bytes) return;
    const auto refuse_above = [&](std::int64_t room, const char* key, const std::string& reason) {
        if (least <= room) return;
        throw SettingError(
            key,
            tr("With %1 layers of width %2, this run needs at least %3 of memory, and %4.",
               config.layers, config.hidden, readable_bytes(least), reason),
            tr("Choose a smaller --hidden, or fewer --layers or --ranks."));
    };
    std::int64_t gpu_bytes = 0;
    if (may_use_gpu(config)) {
        if (is_elsewhere) return;
        for (const auto& gpu : survey_gpus().gpus) gpu_bytes += gpu.memory_bytes;
    }
    // The limit does not count what a GPU holds.
    if (const auto limit = parse_bytes(config.memory_limit); limit && gpu_bytes == 0)
        refuse_above(*limit, "memory_limit", tr("the memory limit is %1", readable_bytes(*limit)));
    if (is_elsewhere) return;
    const auto room = total_memory_bytes() + gpu_bytes;
    refuse_above(room, "hidden", tr("this machine has %1", readable_bytes(room)));
}

}  // namespace edgewise
