#pragma once

#include <memory>

#include "core/datasets/dataset.h"
#include "core/experiment/config.h"
#include "core/sampling/subgraph_plan.h"

// Cluster-GCN and GraphSAINT, from their settings to their plans.
namespace edgewise {

/// Settles what is left on auto, so that a step has about `batch_size` targets, and checks the
/// rest. Other samplers' configurations stay as they are.
void fit_planned_sampling(Config& config, const DatasetInfo& dataset);

std::int64_t planned_steps_per_epoch(const Config& config, const DatasetInfo& dataset);

std::string describe_planned_sampling(const Config& config);

/// Null for other samplers. Clusters and counts are worked out on first use, and kept in the
/// dataset's folder. `dataset` must outlive the plan.
std::shared_ptr<const SubgraphPlan> open_subgraph_plan(const std::filesystem::path& folder,
                                                       const Dataset& dataset, const Config& config,
                                                       const Progress& progress = {});

}  // namespace edgewise
