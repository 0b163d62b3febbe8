#pragma once

#include "core/data/store/dataset_info.h"
#include "core/engine/device/gpu_survey.h"
#include "core/engine/device/placement.h"
#include "core/experiment/catalogue/config.h"

// Which placements a run can have, and which it gets.
namespace edgewise {

bool may_use_gpu(const Config& config);
/// Whether it names a mode that needs a GPU.
bool insists_on_gpu(const Config& config);
bool may_pin_features(const Config& config);

std::int64_t dense_feature_bytes(const DatasetInfo& dataset);

/// Why the first layer's input is not simply the dataset's dense matrix, which could be pinned or
/// left on disk. It is a clause, or empty.
std::string obstacle_to_plain_rows(const Config& config, const DatasetInfo& dataset);

/// What can be checked without knowing the machine. Throws SettingError.
void check_placement(const Config& config, const DatasetInfo& dataset);

/// What each rank has to work with.
struct GpuRoom {
    /// Why not every rank has a GPU, as a clause. Empty if it has.
    std::string obstacle = {};
    std::int64_t gpu_bytes = 0;
    std::int64_t host_bytes = 0;
};

/// For this many ranks on this machine, if nothing else were using its GPUs.
GpuRoom room_in(const GpuSurvey& survey, std::int64_t ranks);

/// Why the run cannot have this placement, as a clause. Empty if it can.
std::string obstacle_to(const Placement& placement, const Config& config,
                        const DatasetInfo& dataset, const GpuRoom& room);

struct PlacementChoice {
    Placement placement = {};
    std::int64_t gpu_cache_bytes = 0;
};

/// The configuration's, with "auto" settled. Throws SettingError if it is not available.
PlacementChoice choose_placement(const Config& config, const DatasetInfo& dataset,
                                 const GpuRoom& room);

}  // namespace edgewise
