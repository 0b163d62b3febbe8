#pragma once

#include "core/data/formats/array_set.h"
#include "core/data/tables/label_kind.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Whether there is an edge array or an adjacency matrix among them.
bool has_edge_arrays(const ArraySet& arrays);

bool has_feature_arrays(const ArraySet& arrays);
bool has_label_array(const ArraySet& arrays);

/// Reads the keys of PyG, OGB and the collections of CSR matrices. Whatever is absent stays empty,
/// the edges too. `pos` without edges holds point clouds. Features are streamed, through `scratch`.
/// The arrays are those of a published layout, so labels are class numbers from 0, or -1 or NaN for
/// none, and every entry that a sparse matrix stores is an edge.
RawGraph read_array_graph(const ArraySet& arrays, const std::filesystem::path& scratch);

/// The same for the user's own arrays, whose labels may be coded in any way, and in whose matrices
/// a stored zero is no edge.
RawGraph read_own_array_graph(const ArraySet& arrays, const std::filesystem::path& scratch,
                              const LabelChoices& labels);

/// Those that `read_array_graph` passes over.
std::vector<std::string> unused_array_keys(const ArraySet& arrays);

}  // namespace edgewise
