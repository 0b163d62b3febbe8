#pragma once

#include "core/data/store/dataset_info.h"

// Statistics of regression targets.
namespace edgewise {

std::vector<TargetSummary> target_summaries(const Labels& labels,
                                            std::span<const std::string> names);

/// Computed on the split's training nodes. A target that is constant there gets a deviation of 1.
std::vector<TargetScale> target_scales(const Labels& labels, std::span<const RoleBits> split);

/// `LabelProfile::homophily` for regression: the correlation between the targets at the two ends of
/// an edge, over a sample of the edges among training and validation nodes.
std::optional<double> target_homophily(const Graph& graph, const Labels& labels,
                                       std::span<const RoleBits> split,
                                       std::span<const TargetScale> scales);

}  // namespace edgewise
