#pragma once

// Every model and task, in the order in which they are offered. Each name stands for two functions:
//
// | List | Description, in this folder | Implementation, in core/learning |
// |---|---|---|
// | Models | `NAME_model()` | `make_NAME_layer()` |
// | Tasks | `NAME_task()` | `make_NAME_task()` |
//
// The command line and the window link only the descriptions, and so start without LibTorch.

// clang-format off
#define EDGEWISE_MODELS(each) \
    each(sage) \
    each(gcn) \
    each(gat) \
    each(gatv2) \
    each(transformer) \
    each(edge_conv) \
    each(monet) \
    each(gin) \
    each(rgcn) \
    each(mlp)

#define EDGEWISE_TASKS(each) \
    each(node_classification) \
    each(node_regression) \
    each(link_prediction) \
    each(edge_classification) \
    each(edge_regression) \
    each(graph_classification) \
    each(graph_regression) \
    each(point_cloud_classification)
// clang-format on
