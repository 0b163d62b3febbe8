#pragma once

#include "core/graph/block.h"

// Other arrangements of a block's edges, for layers that treat kinds of edge differently.
namespace edgewise {

/// Fills `block.relations`. The block must be compact. A relation's mean heeds any edge weights.
void split_by_relation(Block& block, bool for_training);

/// Fills `block.by_direction`, apart from the reversed edges. An edge that runs both ways, and an
/// added self-loop, is in both blocks. `inputs` are what the block's places index. The edges keep
/// their weights, except that a mean is taken over each direction alone.
void split_by_direction(Block& block, const EdgeInputs& inputs, bool takes_means);

/// Copies the features of the block's edges into it.
void gather_edge_features(Block& block, const EdgeInputs& inputs);

/// Sets each row's scale so that it takes the weighted mean of its entries.
void scale_to_means(Adjacency& edges);

}  // namespace edgewise
