#pragma once

#include "core/data/store/dataset_info.h"
#include "core/engine/device/gpu_survey.h"
#include "core/engine/device/placement.h"
#include "core/experiment/catalogue/config.h"

// Which placements a run can have, and which it gets.
namespace edgewise {

bool may_use_gpu(const Config& config);
/// Whether the configuration names a placement that needs a GPU.
bool insists_on_gpu(const Config& config);
bool may_pin_features(const Config& config);

std::int64_t dense_feature_bytes(const DatasetInfo& dataset);

/// A clause that says why the first layer's input is not the dataset's dense matrix, and so cannot
/// be pinned or left on disk. Empty if it is that matrix.
std::string obstacle_to_plain_rows(const Config& config, const DatasetInfo& dataset);

/// The 16-bit type in which a run reads its features, if any.
std::optional<HalfType> half_type_of_features(const Config& config, const DatasetInfo& dataset);

/// For a run on the CPU. Throws SettingError if this machine's processor cannot compute in the
/// run's precision.
void check_precision(const Config& config);

/// Makes the checks that do not depend on the machine. Throws SettingError.
void check_placement(const Config& config, const DatasetInfo& dataset);

/// The memory that is available to each rank.
struct GpuRoom {
    /// A clause that says why some rank has no GPU. Empty if every rank has one.
    std::string obstacle = {};
    std::int64_t gpu_bytes = 0;
    std::int64_t host_bytes = 0;
    bool has_bfloat16 = true;
};

/// The room for this many ranks on this machine, assuming that nothing else uses its GPUs.
GpuRoom room_in(const GpuSurvey& survey, std::int64_t ranks);

/// Why the run cannot have this placement, as a clause. Empty if it can.
std::string obstacle_to(const Placement& placement, const Config& config,
                        const DatasetInfo& dataset, const GpuRoom& room);

/// Whether the CPU would take longer over this many multiply-adds than a GPU takes to start.
bool is_worth_a_gpu(double work);
/// A clause that says why `auto` does not even look for a GPU. Empty if it does.
std::string obstacle_of_size(const Config& config, const DatasetInfo& dataset);

struct PlacementChoice {
    Placement placement = {};
    std::int64_t gpu_cache_bytes = 0;
    /// The most threads that are of use for loading, and whose batches fit on the GPU.
    std::int64_t most_loaders = 1;
    /// Why `auto` chose the CPU, as a clause.
    std::string obstacle = {};
};

/// The configuration's placement, with "auto" resolved. Throws SettingError if it is not available.
PlacementChoice choose_placement(const Config& config, const DatasetInfo& dataset,
                                 const GpuRoom& room);

}  // namespace edgewise
