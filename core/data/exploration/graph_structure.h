#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/data/store/dataset.h"

namespace edgewise {

/// What takes a pass over a graph's edges to know.
struct GraphStructure {
    /// Weakly connected, with each isolated node as one.
    std::int64_t components = 0;
    std::int64_t largest_component = 0;
    /// The share of the edges between labelled nodes that join the same class.
    std::optional<double> edge_homophily;
    /// The same, corrected for chance (Platonov and others): 1 if neighbours always agree, and 0 if
    /// they agree by chance alone. For quantities, it is the correlation between an edge's ends.
    std::optional<double> adjusted_homophily;
};

/// Homophily is given for single-label classes, and for the first quantity. It counts all labels.
GraphStructure structure_of(const Dataset& dataset, const Progress& progress = {});

std::vector<std::pair<std::string, std::string>> summary_rows(const GraphStructure& structure,
                                                              const DatasetInfo& info);
void to_json(nlohmann::json& json, const GraphStructure& structure);

}  // namespace edgewise
