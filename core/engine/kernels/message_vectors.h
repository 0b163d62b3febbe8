#pragma once

#include "core/engine/kernels/edge_tiles.h"

// Single-threaded vector kernels for the messages of edge_messages.h, and for a softmax over edges.
namespace edgewise {

/// message[e] = LeakyReLU(own[row(e)] + far[column(e)] + features[e] · feature_weights)
struct TileMessages {
    EdgeTile tile;
    ConstMatrix own;
    ConstMatrix far;
    ConstMatrix features;
    ConstMatrix feature_weights;
    float slope = 0;
};

void score_tile_messages(const TileMessages& messages, const float* vector, Matrix scores);
void sum_tile_messages(const TileMessages& messages, ConstMatrix factors, Matrix out);

/// These sum factors[e, h] · gradient[h] · LeakyReLU's slope over each row's edges. `gradient` has
/// the tile's rows in the first, and all destinations in the second. The first also adds to
/// `totals`, as MessageInputGradients describes them.
void sum_gradients_at_destinations(const TileMessages& messages, ConstMatrix factors,
                                   ConstMatrix gradient, Matrix out, Matrix totals);
void sum_gradients_at_sources(const TileMessages& messages, ConstMatrix factors,
                              ConstMatrix gradient, Matrix out);

/// The softmax of each column over the edges of each of these rows. `offsets` has one entry more
/// than there are rows, and indexes the contiguous matrices.
void softmax_over_edges(std::span<const EdgeId> offsets, ConstMatrix scores, Matrix attention);
void softmax_gradient_over_edges(std::span<const EdgeId> offsets, ConstMatrix attention,
                                 ConstMatrix gradient, Matrix result);

}  // namespace edgewise
