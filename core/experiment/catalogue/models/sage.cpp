#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

PygLayer sage_in_pyg(const LayerPlace& layer) {
    return {{{python("pyg.nn.SAGEConv(%1, %2)", layer.inputs, layer.outputs),
              {pyg_matrix("lin_l.weight", "neighbor", layer.inputs, layer.outputs),
               pyg_vector("lin_l.bias", "bias", layer.outputs),
               pyg_matrix("lin_r.weight", "self", layer.inputs, layer.outputs)}}}};
}

}  // namespace

/// Hamilton and others' GraphSAGE, with the mean of the neighbours.
ModelEntry sage_model() {
    return {.name = "sage",
            .title = "GraphSAGE",
            .aggregation = [](const Config&) { return Aggregation::Mean; },
            .cost = [](const Config&, std::int64_t) { return LayerCost{.weight_matrices = 2}; },
            .in_pyg = sage_in_pyg};
}

}  // namespace edgewise
