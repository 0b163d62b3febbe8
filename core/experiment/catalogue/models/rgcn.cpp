#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

PygLayer rgcn_in_pyg(const LayerPlace& layer) {
    return {{{python("pyg.nn.RGCNConv(%1, %2, %3)", layer.inputs, layer.outputs, layer.relations),
              {{"weight", {"relations"}, {layer.relations, layer.inputs, layer.outputs}},
               {"root", {"self"}, {layer.inputs, layer.outputs}},
               pyg_vector("bias", "bias", layer.outputs)}}},
            "x, edge_index, edge_type",
            {"edge_type = torch.zeros_like(edge_index[0]) if edge_type is None else edge_type"},
            ", edge_type=None"};
}

}  // namespace

/// Schlichtkrull and others' relational GCN.
ModelEntry rgcn_model() {
    return {.name = "rgcn",
            .title = "R-GCN",
            .self_loops = SelfLoops::Refused,
            .reads_relations = true,
            .cost =
                [](const Config&, std::int64_t relations) {
                    return LayerCost{.weight_matrices = 1 + double(relations)};
                },
            .in_pyg = rgcn_in_pyg};
}

}  // namespace edgewise
