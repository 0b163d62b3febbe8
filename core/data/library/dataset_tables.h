#pragma once

#include "core/data/formats/xml_graph_writer.h"
#include "core/data/store/dataset.h"

namespace edgewise {

/// A dataset as a table of nodes and a table of edges, with categories as text again. An undirected
/// edge is listed once. `predictions` may name a Parquet file that `predict` wrote for this
/// dataset, whose columns are then added. The dataset must outlive the result.
GraphTables tables_of(const Dataset& dataset, std::int64_t split,
                      const std::filesystem::path& predictions, const Progress& progress);

}  // namespace edgewise
