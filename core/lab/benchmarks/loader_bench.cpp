#include "core/lab/benchmarks/loader_bench.h"

#include "core/base/json.h"
#include "core/engine/features/cache_policy.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/launch/dry_run.h"
#include "core/runs/launch/launchable.h"
#include "core/runs/launch/own_models.h"
#include "core/runs/launch/run_dataset.h"

namespace edgewise {

EDGEWISE_JSON_MEMBERS(LoaderResult, number, placement, variation, choice, note, has_failed, step_ms,
                      wait_ms, gpu_cache_miss_rate, cpu_cache_miss_rate, peak_memory_bytes,
                      peak_gpu_memory_bytes, loss)

namespace {

/// What all cases have in common.
Settings shared_settings(const LoaderBench& bench) {
    auto settings = bench.settings;
    for (const auto* key : {"gpu_cache", "feature_cache"}) settings.erase(key);
    // On the full graph, there is nothing to load after the first step.
    if (!settings.contains("preset")) settings.try_emplace("sampler", "neighbor");
    return settings;
}

void check_bench(const LoaderBench& bench) {
    for (const auto* key : {"placement", "overlap", "cache_policy"}) {
        if (bench.settings.contains(key))
            throw SettingError(
                key, tr("The benchmark tries every value of %1 itself.", parameter(key).flag()));
    }
    if (bench.warmup < 0 || bench.steps < 1 || std::max(bench.warmup, bench.steps) > 1'000'000)
        throw InputError(
            tr("--warmup must be at least 0 and --steps at least 1, and neither may exceed a "
               "million."));
}

/// The cache size that the user gave, or else a quarter of the features' size.
std::string size_to_try(const LoaderBench& bench, const std::string& key,
                        const DatasetInfo& dataset) {
    const auto given = bench.settings.find(key);
    if (given != bench.settings.end() && parse_bytes(given->second)) return given->second;
    const auto kibibytes = dense_feature_bytes(dataset) / 4 >> 10U;
    return kibibytes >= 16384 ? to_text(kibibytes >> 10U) + "MiB"
                              : to_text(std::max<std::int64_t>(kibibytes, 1)) + "KiB";
}

Config config_of(const LoaderBench& bench, const LoaderResult& result, const DatasetInfo& dataset) {
    auto settings = experiment_settings(bench, result);
    settings["epochs"] = "1000000";
    settings["eval_every"] = settings["patience"] = "0";
    return resolve_config(settings, dataset);
}

void measure_case(const Workspace& workspace, const LoaderBench& bench, const DatasetInfo& dataset,
                  const Progress& progress, LoaderResult& result) {
    const auto measured = dry_run(workspace, config_of(bench, result, dataset), dataset, progress,
                                  {bench.warmup, bench.steps});
    if (measured.failure) {
        result.note = *measured.failure;
        result.has_failed = true;
        return;
    }
    result.step_ms = 1000 * measured.step_seconds;
    result.wait_ms = 1000 * measured.wait_seconds;
    result.gpu_cache_miss_rate = measured.gpu_cache.miss_rate();
    result.cpu_cache_miss_rate = measured.cpu_cache.miss_rate();
    result.peak_memory_bytes = measured.peak_memory_bytes;
    result.peak_gpu_memory_bytes = measured.peak_gpu_memory_bytes;
    result.loss = measured.loss;
}

}  // namespace

std::vector<LoaderResult> plan_loader_bench(const LoaderBench& bench, const DatasetInfo& dataset) {
    check_bench(bench);
    const auto config = resolve_config(shared_settings(bench), dataset);
    check_launchable(config, dataset);
    const auto room = room_in(survey_gpus(), config.ranks);
    const auto gpu_cache = size_to_try(bench, "gpu_cache", dataset);
    const auto feature_cache = size_to_try(bench, "feature_cache", dataset);

    std::vector<LoaderResult> cases;
    const auto add = [&](const Placement& placement, const std::string& variation,
                         Settings choice) {
        choice["placement"] = placement.name();
        if (placement.features == Memory::Pinned) choice.try_emplace("gpu_cache", "0");
        auto& added = cases.emplace_back(
            LoaderResult{std::ssize(cases) + 1, placement.name(), variation, choice});
        added.note = obstacle_to(placement, config, dataset, room);
        try {
            if (added.note.empty()) check_launchable(config_of(bench, added, dataset), dataset);
        } catch (const SettingError& error) {
            if (bench.settings.contains(error.key())) throw;
            added.note = error.what();
        }
        return added.note.empty();
    };
    Placement for_disk;
    for (const auto& placement : all_placements()) {
        if (!add(placement, {}, {})) continue;
        if (placement.on_gpu) add(placement, tr("no overlap"), {{"overlap", "false"}});
        if (!placement.on_gpu && config.prefetch > 0)
            add(placement, tr("no prefetch"), {{"prefetch", "0"}, {"sampler_cores", "0"}});
        if (placement.features == Memory::Pinned)
            add(placement, tr("GPU cache %1", gpu_cache), {{"gpu_cache", gpu_cache}});
        if (placement.features != Memory::Cuda) for_disk = placement;
    }
    for (const auto& [name, title, make] : cache_policy_catalogue()) {
        if (!add(for_disk, tr("disk, %1 %2", title, feature_cache),
                 {{"feature_cache", feature_cache}, {"cache_policy", name}}))
            return cases;
    }
    if (for_disk.features == Memory::Pinned)
        add(for_disk, tr("disk, both caches"),
            {{"feature_cache", feature_cache}, {"gpu_cache", gpu_cache}});
    return cases;
}

std::vector<LoaderResult> run_loader_bench(const Workspace& workspace, const LoaderBench& asked,
                                           const Progress& progress,
                                           const std::function<void(const LoaderResult&)>& take) {
    const auto dataset = dataset_to_train_on(workspace, asked.settings, progress);
    auto grid = grid_of(asked.settings);
    const OwnModels own_models(workspace, grid, progress);
    auto bench = asked;
    bench.settings = own_models.with_defaults(first_settings(grid));
    auto results = plan_loader_bench(bench, dataset);
    for (auto& result : results) {
        if (result.note.empty()) {
            progress.update(tr("%1 of %2: %3", result.number, results.size(), result.label()));
            measure_case(workspace, bench, dataset, progress, result);
        }
        if (take) take(result);
    }
    return results;
}

Settings experiment_settings(const LoaderBench& bench, const LoaderResult& result) {
    auto settings = result.choice;
    settings.merge(shared_settings(bench));
    return settings;
}

std::vector<std::string> loader_bench_command(const LoaderBench& bench) {
    auto words = train_command(bench.settings, "loader");
    words.insert(words.begin() + 1, "bench");
    const LoaderBench usual;
    if (bench.warmup != usual.warmup)
        words.insert(words.end(), {"--warmup", to_text(bench.warmup)});
    if (bench.steps != usual.steps) words.insert(words.end(), {"--steps", to_text(bench.steps)});
    return words;
}

}  // namespace edgewise
