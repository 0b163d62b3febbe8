#pragma once

#include <array>

#include "core/data/encoding/edge_encoding.h"
#include "core/data/store/dataset.h"

namespace edgewise {

/// The choices of the setting `encoding`, in the order of `Scaling`.
inline constexpr std::array<const char*, 3> scaling_names = {"auto", "always", "none"};
Scaling scaling_named(std::string_view name);

/// Fits an encoding for each node type, on all nodes but the split's validation and test nodes.
/// If the split follows time, only on nodes that exist when training ends.
Encoding fit_encoding(const Dataset& dataset, std::int64_t split, Scaling scaling);

/// The same for the edges' features and weights, whether or not a model will read them.
EdgeEncoding fit_edge_encoding(const Dataset& dataset, std::int64_t split, Scaling scaling);

/// For each node, whether it exists when training ends: by its own time, or else by its edges'.
std::vector<bool> nodes_known_in_training(const Dataset& dataset);
/// Each node's own time, or else that of its first edge. Empty unless the split follows time.
std::vector<Timestamp> first_times_of_nodes(const Dataset& dataset);

/// An encoding that only replaces each missing value with its column's mean over all nodes.
Encoding mean_filling(const Features& features, std::span<const NodeType> types);

}  // namespace edgewise
