#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

LayerCost gatv2_cost(const Config& config, std::int64_t /*relations*/) {
    const bool is_naive = is_one_of(config.variant, {"naive", "reorganized"});
    return {.weight_matrices = 2, .edge_arrays = is_naive ? 6.0 : 0};
}

PygLayer gatv2_in_pyg(const LayerPlace& layer) {
    PygLayer gat{
        {{python("pyg.nn.GATv2Conv(%1, %2, heads=%3, dropout=%4, add_self_loops=False%5)",
                 layer.inputs, layer.outputs / layer.heads(), layer.heads(),
                 layer.config.attention_dropout, pyg_edge_dim(layer)),
          {pyg_head_vectors("att", "attention", layer), pyg_vector("bias", "bias", layer.outputs),
           pyg_matrix("lin_l.weight", "source", layer.inputs, layer.outputs),
           pyg_vector("lin_l.bias", "source_bias", layer.outputs),
           pyg_matrix("lin_r.weight", "destination", layer.inputs, layer.outputs),
           pyg_vector("lin_r.bias", "destination_bias", layer.outputs)}}}};
    if (layer.edge_width == 0) return gat;
    gat.modules[0].weights.push_back(
        pyg_matrix("lin_edge.weight", "edge", layer.edge_width, layer.outputs));
    gat.edge_values = {"edge_attr"};
    return gat;
}

}  // namespace

/// Brody and others' GATv2, whose ranking of the neighbours depends on the destination.
ModelEntry gatv2_model() {
    using enum Variant;
    return {.name = "gatv2",
            .title = "GATv2",
            .settings = {"heads", "attention_dropout"},
            .self_loops = SelfLoops::Needed,
            .computes_on_edges = always,
            .reads_edge_features = true,
            // The textbook form has its linear maps on the nodes, and the fused one recomputes.
            .kernel_of = {Naive, Naive, Fused, Fused},
            .adjust_small_graph_presets = gat_model().adjust_small_graph_presets,
            .cost = gatv2_cost,
            .in_pyg = gatv2_in_pyg};
}

}  // namespace edgewise
