#pragma once

#include "core/data/store/dataset_info.h"

// Facts about labels that are quantities.
namespace edgewise {

std::vector<TargetSummary> target_summaries(const Labels& labels,
                                            std::span<const std::string> names);

/// From the split's training nodes. A target that does not vary among them gets the deviation 1.
std::vector<TargetScale> target_scales(const Labels& labels, std::span<const RoleBits> split);

/// `LabelProfile::homophily` for quantities: the correlation between the values at the two ends of
/// an edge, over a sample of the edges among training and validation nodes.
std::optional<double> target_homophily(const Graph& graph, const Labels& labels,
                                       std::span<const RoleBits> split,
                                       std::span<const TargetScale> scales);

}  // namespace edgewise
