#pragma once

#include "core/data/store/array_store.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Streams the graph's features into the store: sparse if at most a tenth of the values are
/// non-zero, and otherwise dense. NaN marks a missing value, and an infinite value is an error.
void store_features(const RawGraph& graph, ArrayStore& arrays, DatasetInfo& info,
                    const Progress& progress);

}  // namespace edgewise
