#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

/// The paper's settings for citation graphs.
void use_gat_recipe(Config& config) {
    config.activation = "elu";
    config.dropout = config.attention_dropout = 0.6;
    config.lr = 0.005;
}

LayerCost gat_cost(const Config& config, std::int64_t /*relations*/) {
    if (config.variant == "naive") return {.edge_arrays = 9};
    return {.edge_arrays = config.variant == "reorganized" ? 3.0 : 0};
}

PygLayer gat_in_pyg(const LayerPlace& layer) {
    PygLayer gat{{{python("pyg.nn.GATConv(%1, %2, heads=%3, dropout=%4, add_self_loops=False%5)",
                          layer.inputs, layer.outputs / layer.heads(), layer.heads(),
                          layer.config.attention_dropout, pyg_edge_dim(layer)),
                   {pyg_head_vectors("att_src", "source", layer),
                    pyg_head_vectors("att_dst", "destination", layer),
                    pyg_vector("bias", "bias", layer.outputs),
                    pyg_matrix("lin.weight", "weight", layer.inputs, layer.outputs)}}}};
    if (layer.edge_width == 0) return gat;
    gat.modules[0].weights.push_back(pyg_head_vectors("att_edge", "edge_vectors", layer));
    gat.modules[0].weights.push_back(
        pyg_matrix("lin_edge.weight", "edge", layer.edge_width, layer.outputs));
    gat.edge_values = {"edge_attr"};
    return gat;
}

}  // namespace

/// Veličković and others' graph attention.
ModelEntry gat_model() {
    using enum Variant;
    return {.name = "gat",
            .title = "GAT",
            .settings = {"heads", "attention_dropout"},
            .self_loops = SelfLoops::Needed,
            .computes_on_edges = always,
            .reads_edge_features = true,
            .kernel_of = {Naive, Reorganized, Fused, Recompute},
            .fastest = Recompute,
            .adjust_small_graph_presets = use_gat_recipe,
            .cost = gat_cost,
            .in_pyg = gat_in_pyg};
}

}  // namespace edgewise
