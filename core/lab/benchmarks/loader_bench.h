#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/base/cache_counts.h"
#include "core/runs/workspace/workspace.h"

// Times the same few steps of real training under each placement, with and without overlap, and
// with each cache.
namespace edgewise {

struct LoaderBench {
    /// The training settings. If they give a cache size, the benchmark tries that size.
    Settings settings;
    /// Untimed steps, during which the caches fill.
    std::int64_t warmup = 10;
    std::int64_t steps = 20;
};

struct LoaderResult {
    /// The case's position in the comparison, from 1.
    std::int64_t number = 0;
    std::string placement;
    /// How the case differs from the plain placement, such as "no overlap".
    std::string variation;
    /// What an experiment must add to the benchmark's settings to train this way.
    Settings choice;

    /// Why the case was not timed.
    std::string note = {};
    bool has_failed = false;
    /// Means over the timed steps. The wait is the part spent waiting for samples and features.
    std::optional<double> step_ms = {};
    std::optional<double> wait_ms = {};
    std::optional<double> gpu_cache_miss_rate = {};
    std::optional<double> cpu_cache_miss_rate = {};
    /// The peak memory of all ranks together, and of the fullest GPU.
    std::int64_t peak_memory_bytes = 0;
    std::int64_t peak_gpu_memory_bytes = 0;
    /// The last step's loss, on which all cases should agree.
    std::optional<double> loss = {};

    std::string label() const {
        return variation.empty() ? placement : placement + ", " + variation;
    }
    bool operator==(const LoaderResult&) const = default;
};

void to_json(nlohmann::json& json, const LoaderResult& object);
void from_json(const nlohmann::json& json, LoaderResult& object);

/// The cases, not yet measured; those that cannot run have a note. Throws InputError.
std::vector<LoaderResult> plan_loader_bench(const LoaderBench& bench, const DatasetInfo& dataset);

/// Each case starts its own workers. `take` receives each result as soon as it is known.
std::vector<LoaderResult> run_loader_bench(
    const Workspace& workspace, const LoaderBench& asked, const Progress& progress,
    const std::function<void(const LoaderResult&)>& take = {});

/// The settings of an experiment that trains as this case did.
Settings experiment_settings(const LoaderBench& bench, const LoaderResult& result);

/// The words of the `edgewise bench loader` command that does the same.
std::vector<std::string> loader_bench_command(const LoaderBench& bench);

}  // namespace edgewise
