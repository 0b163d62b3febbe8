#pragma once

#include "core/data/store/dataset.h"

// A task on pairs of nodes trains on a dataset of its own, which lacks the held-out edges with
// their reverses and duplicates. Degrees, spectral coordinates and partitions are computed from
// that dataset, so none of them can leak an edge. It lies in the whole dataset's folder, and reads
// the features from there.
namespace edgewise {

/// A model that tells directions apart needs the reverses of a directed graph's edges too.
enum class Reverses : std::uint8_t { AsImported, Added };

/// These two return the training graph's folder, and write it if it is not there yet.
std::filesystem::path graph_for_links(const std::filesystem::path& folder,
                                      const std::string& edge_type, std::int64_t seed,
                                      Reverses reverses, const Progress& progress = {});
/// `split` is the split whose validation and test edges are held out, if any are.
std::filesystem::path graph_for_labels(const std::filesystem::path& folder,
                                       std::optional<std::int64_t> split, Reverses reverses,
                                       const Progress& progress = {});

}  // namespace edgewise
