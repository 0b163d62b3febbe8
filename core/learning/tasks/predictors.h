#pragma once

#include "core/learning/training/predictor.h"

// The networks that tasks choose from.
namespace edgewise {

/// A stack of graph layers, with a row of outputs for each node.
std::unique_ptr<Predictor> make_node_predictor(const ModelData& data, const Config& config,
                                               const ProcessGroup& group);
/// DGCNN, with a row of outputs for each point cloud.
std::unique_ptr<Predictor> make_shape_predictor(const ModelData& data, const Config& config,
                                                const ProcessGroup& group);

}  // namespace edgewise
