#pragma once

#include "core/learning/training/task.h"

// The networks that tasks choose from.
namespace edgewise {

using PredictorFactory = std::unique_ptr<Predictor>(const ModelData& data, const Config& config,
                                                    const ProcessGroup& group);

/// Graph layers, label propagation or both, with a row of outputs for each node.
PredictorFactory make_node_predictor;
/// Graph layers and pooling, with a row of outputs for each graph of a collection.
PredictorFactory make_graph_predictor;
/// Graph layers and a decoder, with a row of outputs for each pair of nodes.
PredictorFactory make_pair_predictor;
/// DGCNN, with a row of outputs for each point cloud.
PredictorFactory make_shape_predictor;

/// A task that is given its network, so that one loss serves nodes, edges, graphs and point clouds.
class TaskWithNetwork : public Task {
public:
    explicit TaskWithNetwork(PredictorFactory& make) : make_(&make) {}

    std::unique_ptr<Predictor> make_predictor(const ModelData& data, const Config& config,
                                              const ProcessGroup& group) const override {
        return make_(data, config, group);
    }

private:
    PredictorFactory* make_;
};

}  // namespace edgewise
