#pragma once

#include "core/data/store/dataset_info.h"
#include "core/graph/raw_graph.h"

// Checks and repairs a graph's splits before they are stored.
namespace edgewise {

/// Throws if every training node of a split is also held out. `source` names the graph in the
/// error.
void refuse_training_on_held_out_nodes(const RawGraph& graph, const std::string& source);

/// Makes each split's sets disjoint. Test takes precedence over validation, and both over training.
void make_split_disjoint(RawGraph& graph);

SplitSizes sizes_of(std::span<const RoleBits> split);

/// Draws a split for a graph that has none, from a hash of each node's ID or of each edge's two.
std::vector<RoleBits> draw_split(const RawGraph& graph, std::optional<SplitShares> shares = {});

/// For the files' own split of labelled edges: an edge without a part is for training, unless it
/// joins the same nodes as a held-out one. Validation edges are drawn if there are none.
void complete_split_of_edges(RawGraph& graph);

inline constexpr std::int64_t most_folds = 1000;
/// Draws the splits of a cross-validation in the same way.
std::vector<RoleBits> draw_folds(const RawGraph& graph, std::int64_t folds);

/// A warning about the first split in which some class has no training node, or else empty.
std::string note_on_untrained_classes(const RawGraph& graph);

}  // namespace edgewise
