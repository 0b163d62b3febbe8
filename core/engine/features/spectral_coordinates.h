#pragma once

#include "core/graph/graph.h"

namespace edgewise {

/// A spectral embedding with `width` numbers for each node: its entries in the leading eigenvectors
/// of the normalised adjacency matrix, each weighted by its eigenvalue. Every row has the same
/// norm, except that a node without edges gets zeros.
///
/// The mean degree is added to every degree, as in Qin and Rohe's regularised spectral clustering.
/// Otherwise each small component would use up an eigenvector. The graph must be symmetric.
std::vector<float> spectral_coordinates(const Graph& graph, std::int64_t width,
                                        const Progress& progress = {});

inline constexpr float spectral_row_length = 4;

}  // namespace edgewise
