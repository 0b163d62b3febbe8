#pragma once

#include "core/graph/raw_graph.h"

// What is done to a graph's splits before they are stored.
namespace edgewise {

/// Refuses a split whose training nodes are all held out as well. `source` names the graph.
void refuse_training_on_held_out_nodes(const RawGraph& graph, const std::string& source);

/// Leaves each node in one part: test before validation, and validation before training.
void separate_parts(RawGraph& graph);

/// The split for a graph that has none. Each node's part follows from its ID.
std::vector<RoleBits> draw_split(const RawGraph& graph);

/// A sentence for the first split that leaves a class without training nodes, or else nothing.
std::string note_on_untrained_classes(const RawGraph& graph);

}  // namespace edgewise
