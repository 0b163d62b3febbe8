#pragma once

#include "core/formats/array_set.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Whether there is an edge array or an adjacency matrix among them.
bool has_edge_arrays(const ArraySet& arrays);

/// The arrays of an .npz, .npy or .pt file. A SciPy matrix that is saved by itself is under the key
/// "x" if the file's name speaks of features, and otherwise under "adj".
ArraySet arrays_in(const InputFile& file, const Progress& progress = {});

/// Reads the keys of PyG, OGB and the collections of CSR matrices. Whatever is absent stays empty,
/// the edges too. `pos` without edges holds point clouds. Features are streamed, through `scratch`.
RawGraph read_array_graph(const ArraySet& arrays, const std::filesystem::path& scratch);

}  // namespace edgewise
