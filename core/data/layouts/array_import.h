#pragma once

#include "core/data/formats/array_set.h"
#include "core/data/tables/label_kind.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Whether the set has an edge array or an adjacency matrix.
bool has_edge_arrays(const ArraySet& arrays);

bool has_feature_arrays(const ArraySet& arrays);
bool has_label_array(const ArraySet& arrays);

/// Reads a graph from the keys that PyG, OGB and CSR-matrix datasets use. Anything missing, even
/// the edges, stays empty. `pos` without edges holds point clouds. Features are streamed, with
/// temporary files in `scratch`.
///
/// This is for published layouts: labels are class numbers from 0, with -1 or NaN for no label, and
/// every stored entry of a sparse matrix is an edge.
RawGraph read_array_graph(const ArraySet& arrays, const std::filesystem::path& scratch);

/// Like `read_array_graph`, for the user's own arrays: labels may be coded in any way, and a stored
/// zero in a sparse matrix is not an edge.
RawGraph read_own_array_graph(const ArraySet& arrays, const std::filesystem::path& scratch,
                              const LabelChoices& labels);

/// The keys that `read_array_graph` ignores.
std::vector<std::string> unused_array_keys(const ArraySet& arrays);

}  // namespace edgewise
