#pragma once

#include <optional>
#include <vector>

#include "core/graph/node_data.h"

namespace edgewise {

class Dataset;

/// What one split's training and validation labels show. Test labels play no part.
struct LabelProfile {
    /// The correlation between the labels at the two ends of an edge, which Platonov and others
    /// call adjusted homophily: 1 if neighbours always agree, and 0 if they agree by chance. Empty
    /// if too few edges join two such nodes.
    std::optional<double> homophily;
    /// The share of the nodes that have the commonest class.
    double commonest_share = 0;
    /// For regression: one for each target, from the training nodes alone.
    std::vector<TargetScale> target_scales = {};

    bool operator==(const LabelProfile&) const = default;
};

/// The facts about a dataset from which a default recipe is chosen.
struct DataProfile {
    bool bag_of_words = false;
    /// How many values a node's row stores, on average. A sparse row stores no zeros.
    double row_entries = 0;
    /// Roughly the sum of their absolute values, once they are encoded.
    double row_sum = 0;
    /// One for each split.
    std::vector<LabelProfile> labels;

    bool operator==(const DataProfile&) const = default;
};

/// It reads a sample of the features and edges, so it is quick on a graph of any size.
DataProfile profile_of(const Dataset& dataset);

}  // namespace edgewise
