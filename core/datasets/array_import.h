#pragma once

#include "core/formats/array_set.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Whether there is an edge array or an adjacency matrix among them.
bool has_edge_arrays(const ArraySet& arrays);

bool has_feature_arrays(const ArraySet& arrays);
bool has_label_array(const ArraySet& arrays);

/// Reads the keys of PyG, OGB and the collections of CSR matrices. Whatever is absent stays empty,
/// the edges too. `pos` without edges holds point clouds. Features are streamed, through `scratch`.
RawGraph read_array_graph(const ArraySet& arrays, const std::filesystem::path& scratch);

/// Those that `read_array_graph` passes over.
std::vector<std::string> unused_array_keys(const ArraySet& arrays);

}  // namespace edgewise
