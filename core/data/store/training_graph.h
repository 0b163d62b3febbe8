#pragma once

#include "core/data/store/dataset.h"

// A task on pairs of nodes trains on a dataset of its own, which lacks the held-out edges with
// their reverses and duplicates. Degrees, spectral coordinates and partitions are computed from
// that dataset, so none of them can leak an edge. It lies in the whole dataset's folder, and reads
// the features from there.
namespace edgewise {

/// These two return the training graph's folder, and write it if it is not there yet.
std::filesystem::path graph_for_links(const std::filesystem::path& folder,
                                      const std::string& edge_type, std::int64_t seed,
                                      const Progress& progress = {});
std::filesystem::path graph_for_edge_labels(const std::filesystem::path& folder, std::int64_t split,
                                            const Progress& progress = {});

}  // namespace edgewise
