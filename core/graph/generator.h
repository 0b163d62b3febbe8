#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/base/progress.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

struct GraphShape {
    std::string name;
    std::int64_t nodes = 0;
    /// How many directed edges to draw. Self-loops and duplicates among them are dropped.
    std::int64_t edges = 0;
    std::int64_t features = 0;
    std::int32_t classes = 0;
    double train_share = 0;
    double valid_share = 0;
    bool multi_label = false;
    /// Papers, authors, institutions and fields, in ogbn-mag's proportions.
    bool heterogeneous = false;
};

/// The sizes of the demo graph and of some public datasets.
std::span<const GraphShape> graph_shapes();

/// Multiplies `size` by `scale`. Throws InputError if the scale is out of range.
std::int64_t scaled_size(std::int64_t size, double scale);

/// The named shape with its nodes and edges multiplied by `scale`.
GraphShape graph_shape(std::string_view name, double scale = 1);

/// A graph with power-law degrees, planted classes and noisy class features, so that a GNN beats an
/// MLP on it. Node IDs are unrelated to the graph's structure.
RawGraph generate_graph(const GraphShape& shape, std::int64_t seed, const Progress& progress = {});

}  // namespace edgewise
