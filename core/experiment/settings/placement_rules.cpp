#include "core/experiment/settings/placement_rules.h"

#include <ranges>

#include "core/engine/features/row_cache.h"
#include "core/engine/kernels/row_vectors.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/memory_estimate.h"
#include "core/experiment/settings/parameter.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

/// The size of one set in the GPU cache. A smaller CPU or GPU cache would be of no use.
constexpr std::int64_t fewest_cached_rows = 64;

std::string obstacle_in_run(const Placement& placement, const Config& config,
                            const DatasetInfo& dataset) {
    if (placement.features == Memory::Cpu) return {};
    if (auto obstacle = obstacle_to_plain_rows(config, dataset); !obstacle.empty()) return obstacle;
    if (placement.features == Memory::Cuda && config.has_features_on_disk())
        return tr("--feature-cache leaves the features on disk");
    if (placement.graph == Memory::Cpu) return {};
    if (has_own_model(config)) return tr("the GPU's sampler serves only the built-in layers");
    if (is_on_pairs(config)) return tr("the GPU's sampler cannot hide a batch's edges");
    if (config.edge_weights || config.edge_features || config.edge_directions ||
        config.edge_dropout > 0 || dataset.edge_facts.follows_time)
        return tr("the GPU's sampler knows only the edges' ends, and drops none");
    if (config.sampler != "neighbor") return tr("the GPU only has the neighbor sampler");
    if (dataset.is_heterogeneous() || reads_relations(config))
        return tr("the GPU cannot sample by edge type");
    if (config.shards_output_layer())
        return tr("--head model sends blocks between ranks from the CPU");
    return {};
}

/// The bytes of graph and features that the placement puts in this kind of memory.
std::int64_t bytes_in(Memory memory, const Placement& placement, const Config& config,
                      const DatasetInfo& dataset) {
    std::int64_t bytes = 0;
    if (placement.graph == memory) bytes += 8 * (dataset.nodes + 1) + 4 * dataset.edges;
    // The GPU sampler's table with an index for each node.
    if (placement.graph != Memory::Cpu && memory == Memory::Cuda) bytes += 4 * dataset.nodes;
    if (placement.features == memory && !config.has_features_on_disk())
        bytes += dense_feature_bytes(dataset) / (half_type_of_features(config, dataset) ? 2 : 1);
    return bytes;
}

SettingError unavailable(const Placement& placement, const std::string& obstacle) {
    return {"placement", tr("The placement %1 is not available: %2.", placement.name(), obstacle),
            tr("Leave --placement unset.")};
}

void check_cache_size(const std::string& key, std::optional<std::int64_t> bytes,
                      std::int64_t caches, const DatasetInfo& dataset) {
    const auto least = caches * fewest_cached_rows * RowCache::bytes_per_row(dataset.features);
    if (!bytes || *bytes >= least) return;
    throw SettingError(key, tr("%1 must be at least %2, which is %3 rows for each rank.",
                               parameter(key).flag(), readable_bytes(least), fewest_cached_rows));
}

/// The model during a step, the batch that it reads, and those that are prefetched.
std::int64_t working_bytes(const Config& config, const MemoryEstimate& estimate) {
    const bool is_one_batch =
        !sampler_entry(config.sampler).uses_batches && config.input_dropout == 0;
    return estimate.step_bytes + (is_one_batch ? 1 : 1 + config.prefetch) * estimate.batch_bytes;
}

PlacementChoice placement_that_fits(const Config& config, const DatasetInfo& dataset,
                                    const GpuRoom& room) {
    const auto working = working_bytes(config, estimate_memory(config, dataset));
    std::string obstacle;
    for (const auto& placement : std::views::reverse(all_placements().subspan(1))) {
        obstacle = obstacle_to(placement, config, dataset, room);
        if (!obstacle.empty()) continue;
        // Evaluation, and any error in the estimate, need room too.
        const auto data = bytes_in(Memory::Cuda, placement, config, dataset);
        if (data <= room.gpu_bytes / 2 && data + working <= room.gpu_bytes / 10 * 9)
            return {placement};
        obstacle = tr("a step needs about %1, and the GPU has %2 free", readable_bytes(working),
                      readable_bytes(room.gpu_bytes));
    }
    return {.obstacle = obstacle};
}

}  // namespace

bool may_use_gpu(const Config& config) {
    return config.placement != Placement().name();
}

bool insists_on_gpu(const Config& config) {
    return config.placement != "auto" && placement_named(config.placement).on_gpu;
}

bool may_pin_features(const Config& config) {
    return config.placement == "auto" ||
           placement_named(config.placement).features == Memory::Pinned;
}

std::int64_t dense_feature_bytes(const DatasetInfo& dataset) {
    return 4 * dataset.nodes * dataset.features;
}

std::string obstacle_to_plain_rows(const Config& config, const DatasetInfo& dataset) {
    if (config.is_on_parts()) return tr("each rank holds only a part of the graph");
    if (dataset.is_point_cloud()) return tr("a shape's points are sampled on the CPU");
    if (!config.reads_features()) return tr("the model does not read stored features");
    return dataset.sparse_features ? tr("the features are stored sparse") : "";
}

std::optional<HalfType> half_type_of_features(const Config& config, const DatasetInfo& dataset) {
    if (config.has_half_features()) return HalfType::Float16;
    if (config.computes_in_bfloat16() && !config.has_features_on_disk() &&
        obstacle_to_plain_rows(config, dataset).empty())
        return HalfType::Bfloat16;
    return std::nullopt;
}

void check_precision(const Config& config) {
    if (!config.computes_in_bfloat16() || has_bfloat16()) return;
    throw SettingError("precision",
                       tr("This processor lacks the instructions for bfloat16, AVX-512 BF16."),
                       tr("Leave --precision unset."));
}

void check_placement(const Config& config, const DatasetInfo& dataset) {
    if (config.has_half_features()) {
        const auto obstacle = config.has_features_on_disk()
                                  ? tr("--feature-cache leaves the features on disk")
                                  : obstacle_to_plain_rows(config, dataset);
        if (!obstacle.empty()) {
            throw SettingError("feature_type", tr("The features cannot be float16: %1.", obstacle),
                               tr("Leave --feature-type unset."));
        }
    }
    if (config.has_features_on_disk()) {
        if (const auto obstacle = obstacle_to_plain_rows(config, dataset); !obstacle.empty()) {
            throw SettingError("feature_cache",
                               tr("The features cannot stay on disk: %1.", obstacle),
                               tr("Leave --feature-cache unset."));
        }
        check_cache_size("feature_cache", parse_bytes(config.feature_cache), config.ranks, dataset);
    }
    if (may_pin_features(config))
        check_cache_size("gpu_cache", parse_bytes(config.gpu_cache), 1, dataset);
    if (!insists_on_gpu(config)) return;
    const auto placement = placement_named(config.placement);
    if (const auto obstacle = obstacle_in_run(placement, config, dataset); !obstacle.empty())
        throw unavailable(placement, obstacle);
}

GpuRoom room_in(const GpuSurvey& survey, std::int64_t ranks) {
    if (survey.gpus.empty()) return {survey.obstacle};
    if (std::ssize(survey.gpus) < ranks)
        return {tr("each of %1 ranks needs a GPU of its own, and their machine has %2", ranks,
                   survey.gpus.size())};
    const auto smallest =
        std::ranges::min(std::span(survey.gpus).first(ranks), {}, &GpuInfo::memory_bytes);
    return {{},
            smallest.memory_bytes,
            total_memory_bytes() / (smallest.pins_in_place ? 1 : ranks),
            smallest.has_bfloat16};
}

std::string obstacle_to(const Placement& placement, const Config& config,
                        const DatasetInfo& dataset, const GpuRoom& room) {
    if (!placement.on_gpu) return {};
    if (!room.obstacle.empty()) return room.obstacle;
    if (config.computes_in_bfloat16() && !room.has_bfloat16)
        return tr("bfloat16 needs an Ampere GPU or a later one");
    if (auto obstacle = obstacle_in_run(placement, config, dataset); !obstacle.empty())
        return obstacle;
    const auto cache =
        placement.features == Memory::Pinned ? parse_bytes(config.gpu_cache) : std::nullopt;
    const auto on_gpu = bytes_in(Memory::Cuda, placement, config, dataset) +
                        std::min(cache.value_or(0), dense_feature_bytes(dataset));
    if (on_gpu > room.gpu_bytes)
        return tr("it keeps %1 on the GPU, which has %2", readable_bytes(on_gpu),
                  readable_bytes(room.gpu_bytes));
    const auto pinned = bytes_in(Memory::Pinned, placement, config, dataset);
    if (pinned > room.host_bytes / 5 * 4)
        return tr("it would lock %1 of memory, and there is %2", readable_bytes(pinned),
                  readable_bytes(room.host_bytes));
    return {};
}

bool is_worth_a_gpu(double work) {
    // A few cores do this much in a few seconds, and starting CUDA takes over a second.
    constexpr double work_while_starting = 1e12;
    return work > work_while_starting;
}

std::string obstacle_of_size(const Config& config, const DatasetInfo& dataset) {
    if (config.placement != "auto" || (config.computes_in_bfloat16() && !has_bfloat16())) return {};
    const auto [step, evaluation, steps] = estimate_work(config, dataset);
    const double evaluations = config.eval_every > 0 ? 1 / double(config.eval_every) : 0;
    return is_worth_a_gpu(double(config.epochs) * (steps * step + evaluations * evaluation))
               ? ""
               : tr("this run is too small to gain from a GPU");
}

PlacementChoice choose_placement(const Config& config, const DatasetInfo& dataset,
                                 const GpuRoom& room) {
    auto choice = config.placement == "auto" ? placement_that_fits(config, dataset, room)
                                             : PlacementChoice{placement_named(config.placement)};
    const auto placement = choice.placement;
    if (const auto obstacle = obstacle_to(placement, config, dataset, room); !obstacle.empty())
        throw unavailable(placement, obstacle);
    if (!placement.on_gpu) return choice;

    const auto estimate = estimate_memory(config, dataset);
    const auto unstored = room.gpu_bytes - bytes_in(Memory::Cuda, placement, config, dataset);
    const auto spare = std::max<std::int64_t>(unstored - working_bytes(config, estimate), 0);
    const bool uses_batches = sampler_entry(config.sampler).uses_batches;
    // A GPU samples one batch at a time, and each thread would keep its own copy of a full graph.
    if (uses_batches && (placement.graph == Memory::Cpu || config.has_features_on_disk()))
        choice.most_loaders += spare / 4 / std::max<std::int64_t>(estimate.batch_bytes, 1);
    // Rows that are fetched only once gain nothing from a cache.
    if (placement.features != Memory::Pinned || (!uses_batches && config.input_dropout == 0))
        return choice;
    const auto wanted = config.gpu_cache == "auto" ? std::min(unstored / 4, spare / 2)
                                                   : parse_bytes(config.gpu_cache).value_or(0);
    // Sets fill unevenly, so holding all rows takes some spare slots.
    const auto for_all_rows =
        (dataset.nodes / 2 * 3 + fewest_cached_rows) * gpu_cache_row_bytes(dataset.features);
    choice.gpu_cache_bytes = std::min(wanted, for_all_rows);
    return choice;
}

}  // namespace edgewise
