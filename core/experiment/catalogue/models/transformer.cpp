#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

LayerCost transformer_cost(const Config& config, std::int64_t /*relations*/) {
    const bool is_naive = is_one_of(config.variant, {"naive", "reorganized"});
    return {.weight_matrices = 4, .edge_arrays = is_naive ? 8.0 : 0};
}

PygLayer transformer_in_pyg(const LayerPlace& layer) {
    PygModule conv{python("pyg.nn.TransformerConv(%1, %2, heads=%3, dropout=%4%5)", layer.inputs,
                          layer.outputs / layer.heads(), layer.heads(),
                          layer.config.attention_dropout, pyg_edge_dim(layer)),
                   // A bias of the keys adds the same to all of a node's scores.
                   {pyg_matrix("lin_key.weight", "key", layer.inputs, layer.outputs),
                    {"lin_key.bias", {}, {layer.outputs}, PygWeight::Change::Zeros}}};
    for (const std::string name : {"query", "value", "skip"}) {
        conv.weights.push_back(
            pyg_matrix("lin_" + name + ".weight", name, layer.inputs, layer.outputs));
        conv.weights.push_back(pyg_vector("lin_" + name + ".bias", name + "_bias", layer.outputs));
    }
    if (layer.edge_width == 0) return {{conv}};
    conv.weights.push_back(pyg_matrix("lin_edge.weight", "edge", layer.edge_width, layer.outputs));
    return {.modules = {conv}, .edge_values = {"edge_attr"}};
}

}  // namespace

/// Shi and others' graph transformer: dot-product attention over a node's neighbours.
ModelEntry transformer_model() {
    using enum Variant;
    return {.name = "transformer",
            .title = "Graph Transformer",
            .settings = {"heads", "attention_dropout"},
            .computes_on_edges = always,
            .reads_edge_features = true,
            // The textbook form has its linear maps on the nodes, and the fused one recomputes.
            .kernel_of = {Naive, Naive, Fused, Fused},
            .cost = transformer_cost,
            .in_pyg = transformer_in_pyg};
}

}  // namespace edgewise
