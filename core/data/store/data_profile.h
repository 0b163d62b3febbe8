#pragma once

#include <optional>
#include <vector>

#include "core/graph/node_data.h"

namespace edgewise {

class Dataset;

/// Statistics of one split's training and validation labels. Test labels are never used.
struct LabelProfile {
    /// Adjusted homophily (Platonov et al.), the correlation between the labels at the two ends of
    /// an edge: 1 if neighbours always agree, and 0 if they agree only by chance. Empty if too few
    /// edges join training or validation nodes.
    std::optional<double> homophily;
    /// The fraction of these nodes that are in the majority class.
    double commonest_share = 0;
    /// For regression: one for each target, from the training nodes alone.
    std::vector<TargetScale> target_scales = {};

    bool operator==(const LabelProfile&) const = default;
};

/// The facts about a dataset from which a default recipe is chosen.
struct DataProfile {
    bool bag_of_words = false;
    /// The mean number of stored feature values per node. Sparse rows store no zeros.
    double row_entries = 0;
    /// Roughly the L1 norm of a node's encoded features.
    double row_sum = 0;
    /// One for each split.
    std::vector<LabelProfile> labels;

    bool operator==(const DataProfile&) const = default;
};

/// Reads only a sample of the features and edges, so it is quick on a graph of any size.
DataProfile profile_of(const Dataset& dataset);

}  // namespace edgewise
