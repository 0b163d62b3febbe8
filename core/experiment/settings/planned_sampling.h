#pragma once

#include <memory>

#include "core/base/text.h"
#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

// The settings of Cluster-GCN and GraphSAINT.
namespace edgewise {

/// Resolves the settings left on auto, so that a step has about `batch_size` targets, and checks
/// the others. It does nothing for other samplers.
void fit_planned_sampling(Config& config, const DatasetInfo& dataset);

std::int64_t planned_steps_per_epoch(const Config& config, const DatasetInfo& dataset);

Translatable describe_planned_sampling(const Config& config);

}  // namespace edgewise
