#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

PygLayer mlp_in_pyg(const LayerPlace& layer) {
    return {{{python("nn.Linear(%1, %2)", layer.inputs, layer.outputs),
              {pyg_matrix("weight", "self", layer.inputs, layer.outputs),
               pyg_vector("bias", "bias", layer.outputs)}}},
            "x"};
}

}  // namespace

/// A plain linear layer, which shows what the features give without the graph.
ModelEntry mlp_model() {
    return {.name = "mlp",
            .title = "MLP",
            .aggregation = [](const Config&) { return Aggregation::None; },
            .in_pyg = mlp_in_pyg};
}

}  // namespace edgewise
