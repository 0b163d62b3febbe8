#pragma once

#include "core/learning/models/layer.h"

namespace edgewise {

/// The sum of two layers, of which one reads a block's incoming edges and the other its outgoing
/// ones, as in Rossi and others' Dir-GNN.
std::unique_ptr<Layer> make_directed_layer(std::unique_ptr<Layer> of_incoming,
                                           std::unique_ptr<Layer> of_outgoing);

}  // namespace edgewise
