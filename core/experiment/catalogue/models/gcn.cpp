#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

Aggregation gcn_aggregation(const Config& config) {
    return config.gcn_norm == "block" ? Aggregation::SymmetricInBlock
                                      : Aggregation::SymmetricInGraph;
}

PygLayer gcn_in_pyg(const LayerPlace& layer) {
    const bool by_out_degree = gcn_aggregation(layer.config) == Aggregation::SymmetricInBlock;
    std::vector preparation{layer.is_weighted && !by_out_degree
                                ? "scale = pyg.utils.scatter(edge_weight, edge_index[1], 0, "
                                  "len(x)).clamp(min=1).rsqrt()"
                                : pyg_degree_scale("scale", 1)};
    if (by_out_degree) preparation.push_back(pyg_degree_scale("out_scale", 0));
    preparation.push_back(python("edge_weight = %2%1[edge_index[0]] * scale[edge_index[1]]",
                                 by_out_degree ? "out_scale" : "scale",
                                 layer.is_weighted ? "edge_weight * " : ""));
    return {{{python("pyg.nn.GCNConv(%1, %2, normalize=False)", layer.inputs, layer.outputs),
              {pyg_vector("bias", "bias", layer.outputs),
               pyg_matrix("lin.weight", "neighbor", layer.inputs, layer.outputs)}}},
            "x, edge_index",
            {"edge_weight"},
            preparation};
}

}  // namespace

/// Kipf and Welling's graph convolution.
ModelEntry gcn_model() {
    return {.name = "gcn",
            .title = "GCN",
            .settings = {"gcn_norm"},
            .aggregation = gcn_aggregation,
            .self_loops = SelfLoops::Usual,
            .takes_edge_weights = always,
            .in_pyg = gcn_in_pyg};
}

}  // namespace edgewise
