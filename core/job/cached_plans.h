#pragma once

#include "core/data/store/dataset.h"
#include "core/engine/sampling/subgraph_plan.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// The plan that Cluster-GCN or GraphSAINT follows, or null for other samplers. Clusters and counts
/// are computed on first use, and cached in the dataset's folder. `dataset` must outlive the plan.
std::shared_ptr<const SubgraphPlan> open_subgraph_plan(const std::filesystem::path& folder,
                                                       const Dataset& dataset, const Config& config,
                                                       const Progress& progress = {});

}  // namespace edgewise
