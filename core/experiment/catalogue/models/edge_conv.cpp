#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

LayerCost edge_conv_cost(const Config& config, std::int64_t /*relations*/) {
    LayerCost cost{.weight_matrices = 2, .takes_maximum = true};
    if (config.variant == "naive") cost.edge_arrays = 4;
    if (config.variant == "reorganized") cost.edge_arrays = 3;
    return cost;
}

PygLayer edge_conv_in_pyg(const LayerPlace& layer) {
    // PyG's one linear map takes [x[v] | x[u] - x[v]].
    const PygWeight stacked{"nn.weight",
                            {"phi", "theta"},
                            {layer.inputs, layer.outputs},
                            PygWeight::Change::Transposed};
    return {
        {{python("pyg.nn.EdgeConv(nn.Linear(%1, %2, bias=False))", 2 * layer.inputs, layer.outputs),
          {stacked}}}};
}

}  // namespace

/// Wang and others' EdgeConv.
ModelEntry edge_conv_model() {
    using enum Variant;
    return {.name = "edgeconv",
            .title = "EdgeConv",
            .self_loops = SelfLoops::Needed,
            .computes_on_edges = always,
            // The fused form saves only the argmax, so there is nothing to recompute.
            .kernel_of = {Naive, Reorganized, Fused, Fused},
            .cost = edge_conv_cost,
            .in_pyg = edge_conv_in_pyg};
}

}  // namespace edgewise
