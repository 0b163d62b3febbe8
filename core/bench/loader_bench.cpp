#include "core/bench/loader_bench.h"

#include <numeric>

#include "core/base/json.h"
#include "core/experiment/parameter.h"
#include "core/experiment/placement_rules.h"
#include "core/experiment/resolve.h"
#include "core/features/cache_policy.h"
#include "core/launch/launchable.h"
#include "core/launch/stretches.h"
#include "core/launch/submit.h"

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
        throw InputError(tr("--warmup must be from 0 and --steps from 1, up to a million."));
}

/// The user's, or else a quarter of the features.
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
    settings["stop_after"] = to_text(bench.warmup + bench.steps);
    return resolve_config(settings, dataset);
}

/// Sums up what the workers say.
class LoaderTally {
public:
    LoaderTally(const LoaderBench& bench, std::int64_t ranks, LoaderResult& result)
        : bench_(bench), result_(result), rank_bytes_(ranks) {}

    void take(int rank, const Message& message) {
        if (const auto* memory = std::get_if<MemoryMeasured>(&message)) {
            rank_bytes_.at(rank) = memory->bytes;
            result_.peak_memory_bytes = std::max(
                result_.peak_memory_bytes, std::reduce(rank_bytes_.begin(), rank_bytes_.end()));
        }
        const auto* step = std::get_if<StepRecord>(&message);
        if (step == nullptr || step->step <= bench_.warmup) return;
        result_.peak_gpu_memory_bytes =
            std::max(result_.peak_gpu_memory_bytes, step->gpu_memory_bytes);
        result_.gpu_cache_miss_rate = (gpu_cache_ += step->gpu_cache).miss_rate();
        result_.cpu_cache_miss_rate = (cpu_cache_ += step->cpu_cache).miss_rate();
        if (rank != 0) return;
        const double share = 1000 / double(bench_.steps);
        result_.step_ms = result_.step_ms.value_or(0) + share * step->seconds();
        result_.wait_ms =
            result_.wait_ms.value_or(0) + share * (step->sample_seconds + step->fetch_seconds);
        result_.loss = step->loss;
    }

private:
    const LoaderBench& bench_;
    LoaderResult& result_;
    std::vector<std::int64_t> rank_bytes_;
    CacheCounts gpu_cache_;
    CacheCounts cpu_cache_;
};

void measure_case(const Workspace& workspace, const LoaderBench& bench, const DatasetInfo& dataset,
                  const Progress& progress, LoaderResult& result) {
    const auto config = config_of(bench, result, dataset);
    const WorkerPlan plan(config, training_folder(workspace, config, progress), dataset.checksum);
    auto measured = result;
    LoaderTally tally(bench, config.ranks, measured);
    WorkerGroup workers(plan.sites,
                        {[&](int rank) { return plan.job_for(rank); },
                         [&](int rank, const Message& message) { tally.take(rank, message); },
                         [](const std::string&) {}});
    while (workers.poll(0.1)) {
        if (progress.is_cancelled && progress.is_cancelled()) throw Cancelled();
    }
    if (const auto failure = workers.failure()) {
        result.note = *failure;
        result.has_failed = true;
    } else {
        result = measured;
    }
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

std::vector<LoaderResult> run_loader_bench(const Workspace& workspace, const LoaderBench& bench,
                                           const Progress& progress,
                                           const std::function<void(const LoaderResult&)>& take) {
    const auto dataset = dataset_to_train_on(workspace, bench.settings, progress);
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
