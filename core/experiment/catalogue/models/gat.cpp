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
    const auto heads = layer.is_last ? 1 : layer.config.heads;
    const auto width = layer.outputs / heads;
    const auto attention = [&](const char* pyg_name, const char* name) {
        return PygWeight{.pyg_name = pyg_name,
                         .names = {name},
                         .shape = {heads, width},
                         .pyg_shape = {1, heads, width}};
    };
    return {{{python("pyg.nn.GATConv(%1, %2, heads=%3, dropout=%4, add_self_loops=False)",
                     layer.inputs, width, heads, layer.config.attention_dropout),
              {attention("att_src", "source"), attention("att_dst", "destination"),
               pyg_vector("bias", "bias", layer.outputs),
               pyg_matrix("lin.weight", "weight", layer.inputs, layer.outputs)}}}};
}

}  // namespace

/// Veličković and others' graph attention.
ModelEntry gat_model() {
    using enum Variant;
    return {.name = "gat",
            .title = "GAT",
            .settings = {"heads", "attention_dropout"},
            .self_loops = SelfLoops::Needed,
            .computes_on_edges = true,
            .kernel_of = {Naive, Reorganized, Fused, Recompute},
            .fastest = Recompute,
            .adjust_small_graph_presets = use_gat_recipe,
            .cost = gat_cost,
            .in_pyg = gat_in_pyg};
}

}  // namespace edgewise
