#pragma once

#include "core/data/tables/table_plan.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// Dense features with a row for each row of a table.
struct NamedFeatures {
    FeatureArrays rows;
    std::vector<std::string> names;
};

/// Reads an edge table's feature columns as those of a node table are read. Edges are many and
/// their features are dense, so a column that was only guessed to be a feature is left out, with a
/// note, if it has very many categories or cannot be read.
NamedFeatures read_edge_features(const PlannedTable& plan, std::vector<std::string>& notes,
                                 const Progress& progress);

}  // namespace edgewise
