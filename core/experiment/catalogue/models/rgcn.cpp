#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

constexpr const char* python_weighted_rgcn = R"(class WeightedRGCNConv(pyg.nn.RGCNConv):
    """R-GCN with the weighted mean of the neighbours in each relation."""

    def forward(self, x, edge_index, edge_type, edge_weight):
        out = x @ self.root + self.bias
        for relation, weight in enumerate(self.weight):
            edges, weights = edge_index[:, edge_type == relation], edge_weight[edge_type == relation]
            messages = shares_of_weight(edges, weights, len(x))[:, None] * x[edges[0]]
            out = out + pyg.utils.scatter(messages, edges[1], 0, len(x)) @ weight
        return out
)";

PygLayer rgcn_in_pyg(const LayerPlace& layer) {
    PygLayer rgcn{
        {{python("%1RGCNConv(%2, %3, %4)", layer.is_weighted ? "Weighted" : "pyg.nn.", layer.inputs,
                 layer.outputs, layer.relations),
          {{"weight", {"relations"}, {layer.relations, layer.inputs, layer.outputs}},
           {"root", {"self"}, {layer.inputs, layer.outputs}},
           pyg_vector("bias", "bias", layer.outputs)}}},
        "x, edge_index",
        {"edge_type"},
        {"edge_type = torch.zeros_like(edge_index[0]) if edge_type is None else edge_type"},
        ", edge_type=None"};
    if (!layer.is_weighted) return rgcn;
    rgcn.edge_values.emplace_back("edge_weight");
    rgcn.definitions = python_weighted_rgcn;
    return rgcn;
}

}  // namespace

/// Schlichtkrull and others' relational GCN.
ModelEntry rgcn_model() {
    return {.name = "rgcn",
            .title = "R-GCN",
            .self_loops = SelfLoops::Refused,
            .takes_edge_weights = always,
            .reads_relations = true,
            .cost =
                [](const Config&, std::int64_t relations) {
                    return LayerCost{.weight_matrices = 1 + double(relations)};
                },
            .in_pyg = rgcn_in_pyg};
}

}  // namespace edgewise
