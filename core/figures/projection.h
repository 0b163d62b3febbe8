#pragma once

#include "core/base/progress.h"
#include "core/engine/kernels/matrix.h"
#include "core/figures/drawing.h"

namespace edgewise {

/// The rows' first two principal components, scaled so that the first has a deviation of 1.
std::vector<Point> principal_components(ConstMatrix rows);

/// UMAP's optimisation (McInnes and others), with the kernel 1 / (1 + d²): each edge pulls its ends
/// together, and random pairs push each other apart. An edge's width, at most 1, is its weight.
void pull_neighbors_together(std::vector<Point>& points, std::span<const DrawnEdge> edges,
                             const Progress& progress);

/// A UMAP of the rows, on which rows that are near each other stay so. It is always the same.
std::vector<Point> project_to_plane(ConstMatrix rows, const Progress& progress = {});

}  // namespace edgewise
