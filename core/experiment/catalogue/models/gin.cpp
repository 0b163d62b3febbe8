#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

PygLayer gin_in_pyg(const LayerPlace& layer) {
    const auto hidden = layer.config.hidden;
    return {
        {{python("pyg.nn.GINConv(nn.Sequential(nn.Linear(%1, %2), nn.ReLU(), nn.Linear(%2, %3)), "
                 R"(train_eps=True, aggr="%4"))",
                 layer.inputs, hidden, layer.outputs, layer.config.aggregation),
          {pyg_vector("eps", "epsilon", 1),
           pyg_matrix("nn.0.weight", "inner", layer.inputs, hidden),
           pyg_vector("nn.0.bias", "inner_bias", hidden),
           pyg_matrix("nn.2.weight", "outer", hidden, layer.outputs),
           pyg_vector("nn.2.bias", "bias", layer.outputs)}}}};
}

}  // namespace

/// Xu and others' graph isomorphism network.
ModelEntry gin_model() {
    return {.name = "gin",
            .title = "GIN",
            .settings = {"aggregation"},
            .aggregation = chosen_aggregation,
            .in_pyg = gin_in_pyg};
}

}  // namespace edgewise
